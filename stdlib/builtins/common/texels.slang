// Samplers, and the methods that textures share for sizes and for unfiltered access.

/// What every resource and sampler has in common.
struct __Descriptor {}

/// True if the read that gave this status touched only mapped tiles of a tiled resource.
bool CheckAccessFullyMapped(uint status);

/// Marks an index into an array of resources as one that may differ between the lanes of a wave.
[TreatAsDifferentiable] T NonUniformResourceIndex<T>(T index);

/// How a texture is filtered, and what lies beyond its edges.
__resource(s) struct SamplerState : __Descriptor {}

/// A sampler that compares each texel with a reference value before filtering, as shadow maps need.
__resource(s) struct SamplerComparisonState : __Descriptor {}

/// What every texture has in common.
struct __Texture<T> : __Descriptor {}

/// The size of a 1D texture.
struct __Size1D
{
    /// Writes the width.
    void GetDimensions(out uint width);
    void GetDimensions(out float width);
}

/// The size of each mip level of a 1D texture.
struct __MipSize1D : __Size1D
{
    /// Writes the width at a mip level, and the number of levels.
    void GetDimensions(uint mipLevel, out uint width, out uint levels);
    void GetDimensions(uint mipLevel, out float width, out float levels);
}

/// The size of a 1D array texture.
struct __Size1DArray
{
    /// Writes the width and number of layers.
    void GetDimensions(out uint width, out uint elements);
    void GetDimensions(out float width, out float elements);
}

/// The size of each mip level of a 1D array texture.
struct __MipSize1DArray : __Size1DArray
{
    /// Writes the width and number of layers at a mip level, and the number of levels.
    void GetDimensions(uint mipLevel, out uint width, out uint elements, out uint levels);
    void GetDimensions(uint mipLevel, out float width, out float elements, out float levels);
}

/// The size of a 2D texture.
struct __Size2D
{
    /// Writes the width and height.
    void GetDimensions(out uint width, out uint height);
    void GetDimensions(out float width, out float height);
}

/// The size of each mip level of a 2D texture.
struct __MipSize2D : __Size2D
{
    /// Writes the width and height at a mip level, and the number of levels.
    void GetDimensions(uint mipLevel, out uint width, out uint height, out uint levels);
    void GetDimensions(uint mipLevel, out float width, out float height, out float levels);
}

/// The size of a 2D array texture.
struct __Size2DArray
{
    /// Writes the width, height and number of layers.
    void GetDimensions(out uint width, out uint height, out uint elements);
    void GetDimensions(out float width, out float height, out float elements);
}

/// The size of each mip level of a 2D array texture.
struct __MipSize2DArray : __Size2DArray
{
    /// Writes the width, height and number of layers at a mip level, and the number of levels.
    void GetDimensions(uint mipLevel, out uint width, out uint height, out uint elements, out uint levels);
    void GetDimensions(uint mipLevel, out float width, out float height, out float elements, out float levels);
}

/// The size of a 3D texture.
struct __Size3D
{
    /// Writes the width, height and depth.
    void GetDimensions(out uint width, out uint height, out uint depth);
    void GetDimensions(out float width, out float height, out float depth);
}

/// The size of each mip level of a 3D texture.
struct __MipSize3D : __Size3D
{
    /// Writes the width, height and depth at a mip level, and the number of levels.
    void GetDimensions(uint mipLevel, out uint width, out uint height, out uint depth, out uint levels);
    void GetDimensions(uint mipLevel, out float width, out float height, out float depth, out float levels);
}

/// The size of a multisampled texture.
struct __Size2DMS
{
    /// Writes the width, height and number of samples.
    void GetDimensions(out uint width, out uint height, out uint samples);
    void GetDimensions(out float width, out float height, out float samples);
}

/// The size of a multisampled array texture.
struct __Size2DMSArray
{
    /// Writes the width, height, number of layers and number of samples.
    void GetDimensions(out uint width, out uint height, out uint elements, out uint samples);
    void GetDimensions(out float width, out float height, out float elements, out float samples);
}

/// One mip level, or one sample of each pixel.
struct __Plane<T, Index>
{
    /// The texel at these integer coordinates.
    __subscript(Index location) -> T { get; }
}

/// One sample of each pixel of a writable texture.
struct __WritablePlane<T, Index>
{
    /// The texel at these integer coordinates.
    __subscript(Index location) -> T { get; set; }
}

/// What `mips` and `sample` give.
struct __Planes<Plane>
{
    /// The mip level or sample with this index.
    __subscript(uint index) -> Plane { get; }
}

/// Unfiltered reads from a texture with mip levels.
struct __Loaded<T, Index, Location, Offset> : __Texture<T>
{
    /// Reads one texel, unfiltered. The last component of `location` is the mip level.
    T Load(Location location, Offset offset = 0);
    T Load(Location location, Offset offset, out uint status);

    /// The texel at these integer coordinates in mip level 0.
    __subscript(Index location) -> T { get; }

    /// Reads from any mip level, as in `mips[level][location]`.
    property mips : __Planes<__Plane<T, Index>> { get; }
}

/// Reads of single samples.
struct __Multisampled<T, Location> : __Texture<T>
{
    /// Reads one sample of a pixel.
    T Load(Location location, int sampleIndex, int2 offset = 0);
    T Load(Location location, int sampleIndex, int2 offset, out uint status);

    /// The position of a sample, relative to the pixel's centre.
    float2 GetSamplePosition(int sampleIndex);

    /// Sample 0 of the pixel at these coordinates.
    __subscript(__Shaped<uint, Location> location) -> T { get; }

    /// Reads any sample, as in `sample[index][location]`.
    property sample : __Planes<__Plane<T, __Shaped<uint, Location>>> { get; }
}

/// Reads and writes of single texels.
struct __Writable<T, Index, Location> : __Texture<T>
{
    /// Reads one texel.
    T Load(Location location);
    T Load(Location location, out uint status);

    /// The texel at these integer coordinates.
    __subscript(Index location) -> T { get; set; }
}

/// Reads and writes of single samples.
struct __WritableMultisampled<T, Index, Location> : __Texture<T>
{
    /// Reads one sample of a pixel.
    T Load(Location location, int sampleIndex);
    T Load(Location location, int sampleIndex, out uint status);

    /// The position of a sample, relative to the pixel's centre.
    float2 GetSamplePosition(int sampleIndex);

    /// Sample 0 of the pixel at these coordinates.
    __subscript(Index location) -> T { get; set; }
}
