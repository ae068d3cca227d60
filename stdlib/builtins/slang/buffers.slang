// The buffer types and members that are Slang's own.

/// A constant buffer laid out as the struct T, whose fields are reached directly.
__resource(b) __wraps(T) __readonly struct ConstantBuffer<T, Layout : IBufferDataLayout = DefaultDataLayout>
    : __Descriptor {}

/// Groups the fields of T, resources included, into a descriptor set or register space of their own.
__wraps(T) __readonly struct ParameterBlock<T> {}

/// A read-only array of elements of type T.
__resource(t) struct StructuredBuffer<T, Layout : IBufferDataLayout = DefaultDataLayout>
    : __StructuredLoads<T>, __Elements<T>, IArray<T> {}

/// A readable and writable array of elements of type T.
__resource(u) struct RWStructuredBuffer<T, Layout : IBufferDataLayout = DefaultDataLayout>
    : __StructuredStores<T>, IRWArray<T> {}

/// An `RWStructuredBuffer` that overlapping pixels access in the order of their primitives.
__resource(u) struct RasterizerOrderedStructuredBuffer<T, Layout : IBufferDataLayout = DefaultDataLayout>
    : __StructuredStores<T>, IRWArray<T> {}

/// A buffer that threads add elements to.
__resource(u) struct AppendStructuredBuffer<T, Layout : IBufferDataLayout = DefaultDataLayout> : __Appended<T> {}

/// A buffer that threads take elements from.
__resource(u) struct ConsumeStructuredBuffer<T, Layout : IBufferDataLayout = DefaultDataLayout> : __Consumed<T> {}

/// Makes a feedback map record the finest mip level sampled in each region.
struct SAMPLER_FEEDBACK_MIN_MIP {}

/// Makes a feedback map record which regions of each mip level were sampled.
struct SAMPLER_FEEDBACK_MIP_REGION_USED {}

/// A buffer that can be read at byte offsets.
interface IPhysicalBuffer
{
    /// Reads a value at a byte offset.
    T LoadByteOffset<T>(int offset);

    /// The address of the contents.
    Ptr<uint[]> GetBufferPointer();
}

/// A buffer that can also be written at byte offsets.
interface IRWPhysicalBuffer : IPhysicalBuffer
{
    /// Writes a value at a byte offset.
    void StoreByteOffset<T>(int offset, T value);
}

extension<T> RWBuffer<T>
{
    /// Writes one element.
    void Store(uint index, T value);
}

extension<T> RasterizerOrderedBuffer<T>
{
    /// Writes one element.
    void Store(uint index, T value);
}

extension ByteAddressBuffer : IPhysicalBuffer {}

extension __ByteLoads
{
    /// Reads a value at an offset that is promised to be aligned, which allows wider loads.
    T LoadAligned<T>(uint byteOffset);
    T LoadAligned<T>(uint byteOffset, uint alignment);

    /// `Load2` at an offset that is promised to be aligned.
    uint2 Load2Aligned(uint byteOffset);
    uint2 Load2Aligned(uint byteOffset, uint alignment);

    /// `Load3` at an offset that is promised to be aligned.
    uint3 Load3Aligned(uint byteOffset);
    uint3 Load3Aligned(uint byteOffset, uint alignment);

    /// `Load4` at an offset that is promised to be aligned.
    uint4 Load4Aligned(uint byteOffset);
    uint4 Load4Aligned(uint byteOffset, uint alignment);
}

extension __ByteStores
{
    /// Writes a value at an offset that is promised to have this alignment.
    void Store<T>(uint byteOffset, T value, uint alignment);

    /// Writes a value at an offset that is promised to be aligned, which allows wider stores.
    void StoreAligned<T>(uint byteOffset, T value);

    /// Writes 2 32-bit values at an offset that is promised to have this alignment.
    void Store2(uint byteOffset, uint2 value, uint alignment);

    /// `Store2` at an offset that is promised to be aligned.
    void Store2Aligned(uint byteOffset, uint2 value);

    /// Writes 3 32-bit values at an offset that is promised to have this alignment.
    void Store3(uint byteOffset, uint3 value, uint alignment);

    /// `Store3` at an offset that is promised to be aligned.
    void Store3Aligned(uint byteOffset, uint3 value);

    /// Writes 4 32-bit values at an offset that is promised to have this alignment.
    void Store4(uint byteOffset, uint4 value, uint alignment);

    /// `Store4` at an offset that is promised to be aligned.
    void Store4Aligned(uint byteOffset, uint4 value);
}

extension RWByteAddressBuffer : IRWPhysicalBuffer
{
    /// Atomically adds to the stored `half`. `original` receives the old value.
    void InterlockedAddF16(uint byteOffset, half value, out half original);

    /// Atomically adds to the stored `half`, on targets that can only add pairs. `original` receives the old value.
    void InterlockedAddF16Emulated(uint byteOffset, half value, out half original);

    /// Atomically adds to the stored `float`. `original` receives the old value.
    void InterlockedAddF32(uint byteOffset, float value);
    void InterlockedAddF32(uint byteOffset, float value, out float original);

    /// Atomically adds to the stored `double`. `original` receives the old value.
    void InterlockedAddF64(uint byteOffset, double value, out double original);

    /// Atomically adds to the stored `int64_t`. `original` receives the old value.
    void InterlockedAddI64(uint byteOffset, int64_t value);
    void InterlockedAddI64(uint byteOffset, int64_t value, out int64_t original);

    /// Atomically adds `value` to the stored 64-bit integer, and returns the old value.
    uint64_t InterlockedAddU64(uint byteOffset, uint64_t value);

    /// Atomically ands `value` into the stored 64-bit integer, bit by bit, and returns the old value.
    uint64_t InterlockedAndU64(uint byteOffset, uint64_t value);

    /// Atomically raises the stored 64-bit integer to at least `value`, and returns the old value.
    uint64_t InterlockedMaxU64(uint byteOffset, uint64_t value);

    /// Atomically lowers the stored 64-bit integer to at most `value`, and returns the old value.
    uint64_t InterlockedMinU64(uint byteOffset, uint64_t value);

    /// Atomically ors `value` into the stored 64-bit integer, bit by bit, and returns the old value.
    uint64_t InterlockedOrU64(uint byteOffset, uint64_t value);

    /// Atomically flips the bits of the stored 64-bit integer that are set in `value`, and returns the old value.
    uint64_t InterlockedXorU64(uint byteOffset, uint64_t value);

    /// Atomically replaces the stored 64-bit integer, and returns the old value.
    uint64_t InterlockedExchangeU64(uint byteOffset, uint64_t value);

    /// Atomically adds to a stored pair of 16-bit floats through NVAPI, and returns the old pair.
    uint _NvInterlockedAddFp16x2(uint byteOffset, uint packedHalves);

    /// Atomically replaces the stored 64-bit integer, if it equals `compare`. `original` always receives the old value.
    void InterlockedCompareExchangeU64(uint byteOffset, uint64_t compare, uint64_t value, out uint64_t original);
}
