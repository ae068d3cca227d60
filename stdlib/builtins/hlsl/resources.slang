// The resource types and members that are HLSL's own.

/// A constant buffer laid out as the struct T, whose fields are reached directly.
__resource(b) __wraps(T) __readonly struct ConstantBuffer<T> : __Descriptor {}

/// A read-only array of elements of type T.
__resource(t) struct StructuredBuffer<T> : __StructuredLoads<T>, __Elements<T> {}

/// A readable and writable array of elements of type T.
__resource(u) struct RWStructuredBuffer<T> : __StructuredStores<T> {}

/// An `RWStructuredBuffer` that overlapping pixels access in the order of their primitives.
__resource(u) struct RasterizerOrderedStructuredBuffer<T> : __StructuredStores<T> {}

/// A buffer that threads add elements to.
__resource(u) struct AppendStructuredBuffer<T> : __Appended<T> {}

/// A buffer that threads take elements from.
__resource(u) struct ConsumeStructuredBuffer<T> : __Consumed<T> {}

extension<T, Location> __Gathered<T, Location>
{
    /// The raw bits of the four texels that bilinear filtering would blend. Shader model 6.7.
    vector<__Element<T>, 4> GatherRaw(SamplerState s, Location location, int2 offset = 0);
    vector<__Element<T>, 4> GatherRaw(SamplerState s, Location location, int2 offset, out uint status);
}

extension<T, Index, Location> __WritableMultisampled<T, Index, Location>
{
    /// Reads or writes any sample, as in `sample[index][location]`.
    property sample : __Planes<__WritablePlane<T, Index>> { get; }
}

extension RasterizerOrderedByteAddressBuffer : __WideAtomics {}

extension<T> __Patch<T>
{
    /// The number of control points.
    static const int Length;
}

/// Makes a feedback map record the finest mip level sampled in each region.
static const uint SAMPLER_FEEDBACK_MIN_MIP = 0;

/// Makes a feedback map record which regions of each mip level were sampled.
static const uint SAMPLER_FEEDBACK_MIP_REGION_USED = 1;
