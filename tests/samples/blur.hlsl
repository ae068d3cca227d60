#include "blur.hlsli"

#define LAYOUT "CBV(b0), " \
    "DescriptorTable(SRV(t0), UAV(u0))"

BUFFER_START(Frame)
    float2 direction;
    uint taps;
BUFFER_END

Texture2D<float4> source : register(t0);
RWTexture2D<float4> target : register(u0);
groupshared float4 cache[TILE];

template <typename T, int N = 2>
struct Window
{
    T items[N];
    T first() { return items[0]; }
};

enum Edge { Clamp, Wrap };

namespace filter
{
static const uint kRadius = 3;

void accumulate(inout float4 sum, float4 value, float weight)
{
    sum += value * weight;
}
}

[RootSignature(LAYOUT)]
[numthreads(TILE, filter::kRadius, 1)]
void main(uint3 id : SV_DispatchThreadID, uint index : SV_GroupIndex)
{
    Sample centre = { source[id.xy], 1 };
    Window<float> window = { 1, 2 };
    float4 sum = centre.color;
    UNROLL for (uint i = 1; i < taps; ++i)
    {
#if TILE > 4
        filter::accumulate(sum, source[id.xy + (uint2)(direction * i)], gaussian(i));
#endif
    }
    [branch] if (index < TILE) cache[index] = sum;
    else { sum *= window.first(); }
    target[id.xy] = sum; // "done" {
}
