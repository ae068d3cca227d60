// The texture types. T is the type of a texel.

/// A read-only 1D texture.
__resource(t) struct Texture1D<T = float4>
    : __MipSize1D, __Loaded<T, uint, int2, int>, __Sampled<T, float, float, int>, __Compared<float, float, int> {}

/// A read-only array of 1D textures. The coordinate after the position picks the layer.
__resource(t) struct Texture1DArray<T = float4>
    : __MipSize1DArray, __Loaded<T, uint2, int3, int>, __Sampled<T, float2, float, int>,
    __Compared<float2, float, int> {}

/// A read-only 2D texture.
__resource(t) struct Texture2D<T = float4>
    : __MipSize2D, __Loaded<T, uint2, int3, int2>, __Sampled<T, float2, float2, int2>, __Compared<float2, float2, int2>,
    __Gathered<T, float2> {}

/// A read-only array of 2D textures. The coordinate after the position picks the layer.
__resource(t) struct Texture2DArray<T = float4>
    : __MipSize2DArray, __Loaded<T, uint3, int4, int2>, __Sampled<T, float3, float2, int2>,
    __Compared<float3, float2, int2>, __Gathered<T, float3> {}

/// A read-only 3D texture.
__resource(t) struct Texture3D<T = float4>
    : __MipSize3D, __Loaded<T, uint3, int4, int3>, __Sampled<T, float3, float3, int3> {}

/// A read-only cube map.
__resource(t) struct TextureCube<T = float4> : __MipSize2D, __Texture<T>, __Cube<T, float3, float3> {}

/// A read-only array of cube maps. The coordinate after the direction picks the layer.
__resource(t) struct TextureCubeArray<T = float4> : __MipSize2DArray, __Texture<T>, __Cube<T, float4, float3> {}

/// A read-only multisampled 2D texture.
__resource(t) struct Texture2DMS<T = float4, let Samples : int = 0> : __Size2DMS, __Multisampled<T, int2> {}

/// A read-only array of multisampled 2D textures. The coordinate after the position picks the layer.
__resource(t) struct Texture2DMSArray<T = float4, let Samples : int = 0> : __Size2DMSArray, __Multisampled<T, int3> {}

/// A readable and writable 1D texture.
__resource(u) struct RWTexture1D<T = float4> : __Size1D, __Writable<T, uint, int> {}

/// A readable and writable array of 1D textures.
__resource(u) struct RWTexture1DArray<T = float4> : __Size1DArray, __Writable<T, uint2, int2> {}

/// A readable and writable 2D texture.
__resource(u) struct RWTexture2D<T = float4> : __Size2D, __Writable<T, uint2, int2> {}

/// A readable and writable array of 2D textures.
__resource(u) struct RWTexture2DArray<T = float4> : __Size2DArray, __Writable<T, uint3, int3> {}

/// A readable and writable 3D texture.
__resource(u) struct RWTexture3D<T = float4> : __Size3D, __Writable<T, uint3, int3> {}

/// A writable 1D texture, which overlapping pixels access in the order of their primitives.
__resource(u) struct RasterizerOrderedTexture1D<T = float4> : __Size1D, __Writable<T, uint, int> {}

/// A writable array of 1D textures, which overlapping pixels access in the order of their primitives.
__resource(u) struct RasterizerOrderedTexture1DArray<T = float4> : __Size1DArray, __Writable<T, uint2, int2> {}

/// A writable 2D texture, which overlapping pixels access in the order of their primitives.
__resource(u) struct RasterizerOrderedTexture2D<T = float4> : __Size2D, __Writable<T, uint2, int2> {}

/// A writable array of 2D textures, which overlapping pixels access in the order of their primitives.
__resource(u) struct RasterizerOrderedTexture2DArray<T = float4> : __Size2DArray, __Writable<T, uint3, int3> {}

/// A writable 3D texture, which overlapping pixels access in the order of their primitives.
__resource(u) struct RasterizerOrderedTexture3D<T = float4> : __Size3D, __Writable<T, uint3, int3> {}

/// A readable and writable multisampled 2D texture. Shader model 6.7.
__resource(u) struct RWTexture2DMS<T = float4, let Samples : int = 0>
    : __Size2DMS, __WritableMultisampled<T, uint2, int2> {}

/// A readable and writable array of multisampled 2D textures. Shader model 6.7.
__resource(u) struct RWTexture2DMSArray<T = float4, let Samples : int = 0>
    : __Size2DMSArray, __WritableMultisampled<T, uint3, int3> {}

/// Records which parts of a texture sampling would touch.
struct __Feedback<Sampled, Location> : __Descriptor
{
    /// Records what `Sample` would touch.
    void WriteSamplerFeedback(Sampled texture, SamplerState s, Location location, float clamp = 0);

    /// Records what `SampleBias` would touch.
    void WriteSamplerFeedbackBias(Sampled texture, SamplerState s, Location location, float bias, float clamp = 0);

    /// Records what `SampleLevel` would touch.
    void WriteSamplerFeedbackLevel(Sampled texture, SamplerState s, Location location, float lod);
}

/// A sampler feedback map for a 2D texture. Kind is `SAMPLER_FEEDBACK_MIN_MIP` or `SAMPLER_FEEDBACK_MIP_REGION_USED`.
/// Shader model 6.5.
__resource(u) struct FeedbackTexture2D<Kind> : __Feedback<Texture2D, float2> {}

/// A sampler feedback map for an array of 2D textures. Shader model 6.5.
__resource(u) struct FeedbackTexture2DArray<Kind> : __Feedback<Texture2DArray, float3> {}

/// An input attachment of a Vulkan render pass.
struct SubpassInput<T = float4>
{
    /// Reads the attachment at this pixel.
    T SubpassLoad();
}

/// A multisampled input attachment of a Vulkan render pass.
struct SubpassInputMS<T = float4>
{
    /// Reads one sample of the attachment at this pixel.
    T SubpassLoad(int sampleIndex);
}
