float4 sky(float3 view : VIEW) : SV_Target
{
    float haze = 0;
    /* é😀 */ [unroll] [loop]
    for (int i = 0; i < 4; i++)
        haze += view.y;
    return haze;
}

void unfinished() {}
