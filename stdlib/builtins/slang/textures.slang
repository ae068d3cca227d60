// The texture types and members that are Slang's own.

/// A scalar or vector that a texture can hold.
[sealed] interface ITexelElement
{
    /// The type of one channel.
    associatedtype Element : __BuiltinArithmeticType;

    /// The number of channels.
    static const int elementCount;
}

/// A 1D texture, and a sampler, in one. Its methods take no sampler.
__resource(t) struct Sampler1D<T = float4>
    : __MipSize1D, __Loaded<T, uint, int2, int>, __CombinedSampled<T, float, float, int>,
    __CombinedCompared<float, float, int> {}

/// An array of 1D textures, and a sampler, in one. Its methods take no sampler.
__resource(t) struct Sampler1DArray<T = float4>
    : __MipSize1DArray, __Loaded<T, uint2, int3, int>, __CombinedSampled<T, float2, float, int>,
    __CombinedCompared<float2, float, int> {}

/// A 2D texture, and a sampler, in one. Its methods take no sampler.
__resource(t) struct Sampler2D<T = float4>
    : __MipSize2D, __Loaded<T, uint2, int3, int2>, __CombinedSampled<T, float2, float2, int2>,
    __CombinedCompared<float2, float2, int2>, __CombinedGathered<T, float2> {}

/// An array of 2D textures, and a sampler, in one. Its methods take no sampler.
__resource(t) struct Sampler2DArray<T = float4>
    : __MipSize2DArray, __Loaded<T, uint3, int4, int2>, __CombinedSampled<T, float3, float2, int2>,
    __CombinedCompared<float3, float2, int2>, __CombinedGathered<T, float3> {}

/// A 3D texture, and a sampler, in one. Its methods take no sampler.
__resource(t) struct Sampler3D<T = float4>
    : __MipSize3D, __Loaded<T, uint3, int4, int3>, __CombinedSampled<T, float3, float3, int3> {}

/// A cube map, and a sampler, in one. Its methods take no sampler.
__resource(t) struct SamplerCube<T = float4> : __MipSize2D, __Texture<T>, __CombinedCube<T, float3, float3> {}

/// An array of cube maps, and a sampler, in one. Its methods take no sampler.
__resource(t) struct SamplerCubeArray<T = float4> : __MipSize2DArray, __Texture<T>, __CombinedCube<T, float4, float3> {}

/// A multisampled 2D texture, and a sampler, in one. Its methods take no sampler.
__resource(t) struct Sampler2DMS<T = float4, let Samples : int = 0> : __Size2DMS, __Multisampled<T, int2> {}

/// An array of multisampled 2D textures, and a sampler, in one. Its methods take no sampler.
__resource(t) struct Sampler2DMSArray<T = float4, let Samples : int = 0> : __Size2DMSArray, __Multisampled<T, int3> {}

/// A 1D texture of depths.
typealias DepthTexture1D<let format : int = 0> = Texture1D<float>;

/// A 1D texture of depths, and a comparison sampler, in one.
typealias Sampler1DShadow<let format : int = 0> = Sampler1D<float>;

/// An array of 1D textures of depths.
typealias DepthTexture1DArray<let format : int = 0> = Texture1DArray<float>;

/// An array of 1D textures of depths, and a comparison sampler, in one.
typealias Sampler1DArrayShadow<let format : int = 0> = Sampler1DArray<float>;

/// A 2D texture of depths.
typealias DepthTexture2D<let format : int = 0> = Texture2D<float>;

/// A 2D texture of depths, and a comparison sampler, in one.
typealias Sampler2DShadow<let format : int = 0> = Sampler2D<float>;

/// An array of 2D textures of depths.
typealias DepthTexture2DArray<let format : int = 0> = Texture2DArray<float>;

/// An array of 2D textures of depths, and a comparison sampler, in one.
typealias Sampler2DArrayShadow<let format : int = 0> = Sampler2DArray<float>;

/// A 3D texture of depths.
typealias DepthTexture3D<let format : int = 0> = Texture3D<float>;

/// A 3D texture of depths, and a comparison sampler, in one.
typealias Sampler3DShadow<let format : int = 0> = Sampler3D<float>;

/// A cube map of depths.
typealias DepthTextureCube<let format : int = 0> = TextureCube<float>;

/// A cube map of depths, and a comparison sampler, in one.
typealias SamplerCubeShadow<let format : int = 0> = SamplerCube<float>;

/// An array of cube maps of depths.
typealias DepthTextureCubeArray<let format : int = 0> = TextureCubeArray<float>;

/// An array of cube maps of depths, and a comparison sampler, in one.
typealias SamplerCubeArrayShadow<let format : int = 0> = SamplerCubeArray<float>;

/// A multisampled 2D texture of depths.
typealias DepthTexture2DMS<let format : int = 0> = Texture2DMS<float>;

/// A multisampled 2D texture of depths, and a comparison sampler, in one.
typealias Sampler2DMSShadow<let format : int = 0> = Sampler2DMS<float>;

/// An array of multisampled 2D textures of depths.
typealias DepthTexture2DMSArray<let format : int = 0> = Texture2DMSArray<float>;

/// An array of multisampled 2D textures of depths, and a comparison sampler, in one.
typealias Sampler2DMSArrayShadow<let format : int = 0> = Sampler2DMSArray<float>;

/// Another name for `Texture2D`.
typealias texture2D = Texture2D;

/// Writes of single texels.
struct __WriteOnly<T, Index> : __Texture<T>
{
    /// Writes one texel.
    void Store(Index location, T value);
}

/// A write-only 1D texture.
__resource(u) struct WTexture1D<T = float4> : __Size1D, __WriteOnly<T, uint> {}

/// A write-only array of 1D textures.
__resource(u) struct WTexture1DArray<T = float4> : __Size1DArray, __WriteOnly<T, uint2> {}

/// A write-only 2D texture.
__resource(u) struct WTexture2D<T = float4> : __Size2D, __WriteOnly<T, uint2> {}

/// A write-only array of 2D textures.
__resource(u) struct WTexture2DArray<T = float4> : __Size2DArray, __WriteOnly<T, uint3> {}

/// A write-only 3D texture.
__resource(u) struct WTexture3D<T = float4> : __Size3D, __WriteOnly<T, uint3> {}

extension<T> __Texture<T>
{
    /// 0 for a read-only texture, and another number for each kind of writable one.
    static const int access;

    /// 1 for a multisampled texture, and 0 for others.
    static const int isMS;

    /// 1 if the texture carries its own sampler, and 0 if not.
    static const int isCombined;

    /// The vector type of a position in the texture, without the layer of an array.
    typealias TextureCoord = __Unknown;
}

extension<T, Index, Location> __Writable<T, Index, Location>
{
    /// Reads one texel, at an offset from the location.
    T Load(Location location, Location offset);
    T Load(Location location, Location offset, out uint status);

    /// Writes one texel.
    void Store(Index location, T value);
}

/// Atomic operations on the texels of a `float` texture.
struct __FloatAtomics<Index>
{
    /// Atomically adds to a texel, and gives the old value.
    void InterlockedAddF32(Index location, float value, out float original);
    float InterlockedAddF32(Index location, float value);
}

extension RWTexture1D<float> : __FloatAtomics<uint> {}

extension RWTexture2D<float> : __FloatAtomics<uint2> {}

extension RWTexture3D<float> : __FloatAtomics<uint3> {}

extension<T, Location> __Multisampled<T, Location>
{
    /// One sample of the pixel at these coordinates.
    __subscript(__Shaped<uint, Location> location, int sampleIndex) -> T { get; }
}

extension<T, Index, Location> __WritableMultisampled<T, Index, Location>
{
    /// Reads one sample of a pixel, at an offset from the location.
    T Load(Location location, int sampleIndex, Location offset);
    T Load(Location location, int sampleIndex, Location offset, out uint status);

    /// One sample of the pixel at these coordinates.
    __subscript(Index location, int sampleIndex) -> T { get; set; }
}

extension<T, Location, Gradient, Offset> __CombinedSampled<T, Location, Gradient, Offset>
{
    /// Reads a filtered value at mip level 0.
    T SampleLevelZero(Location location, Offset offset = 0);
    T SampleLevelZero(Location location, Offset offset, out uint status);
}

extension<T, Location, Gradient> __CombinedCube<T, Location, Gradient>
{
    /// Reads a filtered value at mip level 0.
    T SampleLevelZero(Location location);
}

/// The texels that a sampling operation would touch.
__incomplete struct TextureFootprint<let N : int>
{
    /// The corner of the region, in groups of texels.
    property anchor : vector<uint, N> { get; }

    /// How far the mask is shifted from the anchor.
    property offset : vector<uint, N> { get; }

    /// One bit for each group of texels that is touched.
    property mask : uint2 { get; }

    /// The mip level that it describes.
    property lod : uint { get; }

    /// The size of a group of texels, if it differs from what was asked for.
    property granularity : uint { get; }

    /// True if only one mip level would be touched.
    property isSingleLevel : bool { get; }
}

/// The footprint of a sample in a 2D texture.
typealias TextureFootprint2D = TextureFootprint<2>;

/// The footprint of a sample in a 3D texture.
typealias TextureFootprint3D = TextureFootprint<3>;

/// Queries for the texels that sampling would touch, on NVIDIA hardware.
struct __Footprints<let N : int>
{
    /// The type of a location.
    typealias Coords = vector<float, N>;

    /// The type that the queries return.
    typealias Footprint = TextureFootprint<N>;

    /// The type of the code for the size of a group of texels.
    typealias FootprintGranularity = uint;

    /// The footprint of `Sample` in the coarser of its two mip levels.
    TextureFootprint<N> queryFootprintCoarse(uint granularity, SamplerState s, vector<float, N> location);

    /// The footprint of `Sample` with a clamp in the coarser of its two mip levels.
    TextureFootprint<N> queryFootprintCoarseClamp(
        uint granularity, SamplerState s, vector<float, N> location, float clamp);

    /// The footprint of `SampleBias` in the coarser of its two mip levels.
    TextureFootprint<N> queryFootprintCoarseBias(
        uint granularity, SamplerState s, vector<float, N> location, float bias);

    /// The footprint of `SampleBias` with a clamp in the coarser of its two mip levels.
    TextureFootprint<N> queryFootprintCoarseBiasClamp(
        uint granularity, SamplerState s, vector<float, N> location, float bias, float clamp);

    /// The footprint of `SampleLevel` in the coarser of its two mip levels.
    TextureFootprint<N> queryFootprintCoarseLevel(
        uint granularity, SamplerState s, vector<float, N> location, float lod);

    /// The footprint of `SampleGrad` in the coarser of its two mip levels.
    TextureFootprint<N> queryFootprintCoarseGrad(
        uint granularity, SamplerState s, vector<float, N> location, vector<float, N> ddx, vector<float, N> ddy);

    /// The footprint of `SampleGrad` with a clamp in the coarser of its two mip levels.
    TextureFootprint<N> queryFootprintCoarseGradClamp(
        uint granularity, SamplerState s, vector<float, N> location, vector<float, N> ddx, vector<float, N> ddy,
        float clamp);

    /// The footprint of `Sample` in the finer of its two mip levels.
    TextureFootprint<N> queryFootprintFine(uint granularity, SamplerState s, vector<float, N> location);

    /// The footprint of `Sample` with a clamp in the finer of its two mip levels.
    TextureFootprint<N> queryFootprintFineClamp(
        uint granularity, SamplerState s, vector<float, N> location, float clamp);

    /// The footprint of `SampleBias` in the finer of its two mip levels.
    TextureFootprint<N> queryFootprintFineBias(uint granularity, SamplerState s, vector<float, N> location, float bias);

    /// The footprint of `SampleBias` with a clamp in the finer of its two mip levels.
    TextureFootprint<N> queryFootprintFineBiasClamp(
        uint granularity, SamplerState s, vector<float, N> location, float bias, float clamp);

    /// The footprint of `SampleLevel` in the finer of its two mip levels.
    TextureFootprint<N> queryFootprintFineLevel(uint granularity, SamplerState s, vector<float, N> location, float lod);

    /// The footprint of `SampleGrad` in the finer of its two mip levels.
    TextureFootprint<N> queryFootprintFineGrad(
        uint granularity, SamplerState s, vector<float, N> location, vector<float, N> ddx, vector<float, N> ddy);

    /// The footprint of `SampleGrad` with a clamp in the finer of its two mip levels.
    TextureFootprint<N> queryFootprintFineGradClamp(
        uint granularity, SamplerState s, vector<float, N> location, vector<float, N> ddx, vector<float, N> ddy,
        float clamp);
}

extension<Kind> FeedbackTexture2D<Kind> : __Size2D {}

extension<Kind> FeedbackTexture2DArray<Kind> : __Size2DArray {}

extension<T> Texture2D<T> : __Footprints<2> {}

extension<T> Texture3D<T> : __Footprints<3> {}

extension<T> TextureCube<T> : __Footprints<3> {}
