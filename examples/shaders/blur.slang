// A separable blur. It has four mistakes, of which slangc only notices the first.

static const int kRadius = 4;
static const int kTile = 64;

Texture2D<float4> source;
[[vk::image_format("rgba16f")]] RWTexture2D<float4> target;

float4 blur(int2 pixel, int2 direction)
{
    float4 sum = 0;
    // A misspelled hint is ignored.
    [unrol]
    for (int i = -kRadius; i <= kRadius; i++)
        sum += source[pixel + direction * i];
    return sum / (2 * kRadius + 1);
}

// No GPU runs this many threads in one group.
[shader("compute")]
[numthreads(kTile, kTile, 1)]
void blurRows(uint3 id : SV_DispatchThreadID)
{
    target[id.xy] = blur(int2(id.xy), int2(1, 0));
}

// This size is legal, but breaks the rule in house_rules.slang. The second attribute is for pixel shaders.
[shader("compute")]
[numthreads(10, 10, 1)]
[earlydepthstencil]
void blurColumns(uint3 id : SV_DispatchThreadID)
{
    target[id.xy] = blur(int2(id.xy), int2(0, 1));
}
