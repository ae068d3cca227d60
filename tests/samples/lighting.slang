// Uses most of what the outline has to cut: modules, containers, generics, macros and conditionals.
import shapes;
#include "sizes.slangh"

#define REPEAT(n) [unroll] for (int k = 0; k < n; k++)
#define FIELD(type, name) type name##Value;

[__AttributeUsage(_AttributeTargets.Var)]
struct RangeAttribute { float low; float high; };

enum Mode { Fast, Exact = 4 }

namespace lighting
{
    static const int kLights = TILE / 2;

    struct Light : IShape
    {
        [Range(0.0, 1.0)] float power;
        FIELD(float3, color)
        __init(float p) { power = p; colorValue = float3(1, 1, 1); }
        float area() { return power * 2; }
        [mutating] void dim(float by) { power -= by; }
        property float twice { get { return power * 2; } set { power = newValue / 2; } }
    };

    [deprecated("use total")]
    float sum(Light a, Light b) { return a.power + b.power; }
}

extension lighting::Light
{
    bool isOn() { return power > 0 && twice < 9; }
}

T largest<T : IArithmetic>(T a, T b) where T : IComparable
{
    return a < b ? b : a;
}

void split(float x, out float whole, out float part)
{
    whole = floor(x);
    part = x - whole; /* no rounding */
}

[[vk::binding(0, 1)]] RWStructuredBuffer<vector<float, 4>> results;
static const float weights[3] = { 0.25, 0.5, 0.25 };

#if TILE > 4
[numthreads(TILE, lighting::kLights, 1)]
#else
[numthreads(1, 1, 1)]
#endif
[shader("compute")]
void shade(uint3 id : SV_DispatchThreadID)
{
    var light = lighting::Light(1.0);
    float total = 0, rest;
    REPEAT(3)
    {
        total += weights[k] * measure(light);
    }
#ifdef WIDE
    if (total > 2) {
#else
    [branch] if (total > 1) {
#endif
        light.dim(0.5);
    }
    switch (id.x) { case 0: split(total, total, rest); break; default: rest = (float)Mode.Exact; }
    let scale = (float x) => x * light.twice;
    results[id.x] = float4(scale(total), rest, lighting::sum(light, light), largest(1.0, total));
}
