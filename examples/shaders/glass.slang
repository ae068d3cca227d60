// A material that uses the attributes of engine.slang, and gets both wrong.

struct Glass
{
    float3 tint;
    [Slider(1.0, 0.0)] float opacity;
};

ConstantBuffer<Glass> glass;

[shader("fragment")]
[Pass("transparant", 10)]
float4 shadeGlass(float3 normal : NORMAL, float3 view : VIEW) : SV_Target
{
    float fresnel = pow(1 - saturate(dot(normal, view)), 5);
    return float4(glass.tint, lerp(glass.opacity, 1, fresnel));
}
