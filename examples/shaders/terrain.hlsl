// Terrain tessellation, with three mistakes that DXC rejects.

struct Corner
{
    float3 position : POSITION;
};

struct Factors
{
    float edges[4] : SV_TessFactor;
    float inside[2] : SV_InsideTessFactor;
};

cbuffer View
{
    float3 eye;
    float detail;
};

Factors PatchFactors(InputPatch<Corner, 4> patch)
{
    Factors factors;
    // A loop cannot be both unrolled and kept.
    [unroll] [loop]
    for (int i = 0; i < 4; i++)
        factors.edges[i] = detail / distance(eye, patch[i].position);
    factors.inside[0] = factors.inside[1] = factors.edges[0];
    return factors;
}

// The function's name is misspelled, and `outputcontrolpoints` is missing.
[shader("hull")]
[domain("quad")]
[partitioning("fractional_odd")]
[outputtopology("triangle_cw")]
[patchconstantfunc("PatchFactor")]
Corner Tessellate(InputPatch<Corner, 4> patch, uint i : SV_OutputControlPointID)
{
    return patch[i];
}
