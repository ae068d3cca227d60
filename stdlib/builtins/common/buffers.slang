// Typed, raw and structured buffers. Each dialect declares the structured buffer types, since their parameters differ.

/// A buffer whose elements are converted from a texel format.
struct __TypedBuffer<T> : __Descriptor
{
    /// Writes the number of elements.
    void GetDimensions(out uint count);

    /// Reads one element.
    T Load(int index);
    T Load(int index, out uint status);
}

/// Elements that can only be read.
struct __Elements<T>
{
    /// The element with this index.
    __subscript(uint index) -> T { get; }
}

/// Elements that can be read and written.
struct __WritableElements<T>
{
    /// The element with this index.
    __subscript(uint index) -> T { get; set; }
}

/// A read-only buffer of scalars or vectors, converted from the format of its view.
__resource(t) struct Buffer<T = float4> : __TypedBuffer<T>, __Elements<T> {}

/// A readable and writable buffer of scalars or vectors, converted to and from the format of its view.
__resource(u) struct RWBuffer<T = float4> : __TypedBuffer<T>, __WritableElements<T> {}

/// An `RWBuffer` that overlapping pixels access in the order of their primitives.
__resource(u) struct RasterizerOrderedBuffer<T = float4> : __TypedBuffer<T>, __WritableElements<T> {}

/// A buffer of equally sized elements of any type.
struct __Structured : __Descriptor
{
    /// Writes the number of elements, and the size of each in bytes.
    void GetDimensions(out uint count, out uint stride);
}

/// A structured buffer that is read by index.
struct __StructuredLoads<T> : __Structured
{
    /// Reads one element.
    T Load(int index);
    T Load(int index, out uint status);
}

/// A structured buffer that is also written by index, and has a counter.
struct __StructuredStores<T> : __StructuredLoads<T>, __WritableElements<T>
{
    /// Atomically adds 1 to the buffer's counter, and returns the value from before.
    uint IncrementCounter();

    /// Atomically takes 1 from the buffer's counter, and returns the new value.
    uint DecrementCounter();
}

/// A structured buffer that grows.
struct __Appended<T> : __Structured
{
    /// Adds an element at the end. The order among threads is not defined.
    void Append(T value);
}

/// A structured buffer that shrinks.
struct __Consumed<T> : __Structured
{
    /// Removes the last element and returns it.
    T Consume();
}

/// Reads at byte offsets.
struct __ByteLoads : __Descriptor
{
    /// Writes the size in bytes.
    void GetDimensions(out uint byteCount);

    /// Reads 32 bits at a byte offset, which must be a multiple of 4.
    uint Load(uint byteOffset);
    uint Load(uint byteOffset, out uint status);

    /// Reads a value of type T at a byte offset.
    T Load<T>(uint byteOffset);
    T Load<T>(uint byteOffset, out uint status);

    /// Reads 2 32-bit values at a byte offset, which must be a multiple of 4.
    uint2 Load2(uint byteOffset);
    uint2 Load2(uint byteOffset, out uint status);

    /// Reads 3 32-bit values at a byte offset, which must be a multiple of 4.
    uint3 Load3(uint byteOffset);
    uint3 Load3(uint byteOffset, out uint status);

    /// Reads 4 32-bit values at a byte offset, which must be a multiple of 4.
    uint4 Load4(uint byteOffset);
    uint4 Load4(uint byteOffset, out uint status);
}

/// Writes and atomic operations at byte offsets.
struct __ByteStores : __ByteLoads
{
    /// Writes a value at a byte offset.
    void Store<T>(uint byteOffset, T value);

    /// Writes 2 32-bit values at a byte offset, which must be a multiple of 4.
    void Store2(uint byteOffset, uint2 value);

    /// Writes 3 32-bit values at a byte offset, which must be a multiple of 4.
    void Store3(uint byteOffset, uint3 value);

    /// Writes 4 32-bit values at a byte offset, which must be a multiple of 4.
    void Store4(uint byteOffset, uint4 value);

    /// Atomically adds `value` to the stored integer. `original` receives the old value.
    void InterlockedAdd(uint byteOffset, uint value);
    void InterlockedAdd(uint byteOffset, uint value, out uint original);

    /// Atomically ands `value` into the stored integer, bit by bit. `original` receives the old value.
    void InterlockedAnd(uint byteOffset, uint value);
    void InterlockedAnd(uint byteOffset, uint value, out uint original);

    /// Atomically raises the stored integer to at least `value`. `original` receives the old value.
    void InterlockedMax(uint byteOffset, uint value);
    void InterlockedMax(uint byteOffset, uint value, out uint original);

    /// Atomically lowers the stored integer to at most `value`. `original` receives the old value.
    void InterlockedMin(uint byteOffset, uint value);
    void InterlockedMin(uint byteOffset, uint value, out uint original);

    /// Atomically ors `value` into the stored integer, bit by bit. `original` receives the old value.
    void InterlockedOr(uint byteOffset, uint value);
    void InterlockedOr(uint byteOffset, uint value, out uint original);

    /// Atomically flips the bits of the stored integer that are set in `value`. `original` receives the old value.
    void InterlockedXor(uint byteOffset, uint value);
    void InterlockedXor(uint byteOffset, uint value, out uint original);

    /// Atomically replaces the stored integer. `original` receives the old value.
    void InterlockedExchange(uint byteOffset, uint value, out uint original);

    /// Atomically replaces the stored integer, if it equals `compare`.
    void InterlockedCompareStore(uint byteOffset, uint compare, uint value);

    /// Atomically replaces the stored integer, if it equals `compare`. `original` always receives the old value.
    void InterlockedCompareExchange(uint byteOffset, uint compare, uint value, out uint original);
}

/// Atomic operations on 64-bit integers and on floats, at byte offsets.
struct __WideAtomics
{
    /// Atomically adds `value` to the stored 64-bit integer. `original` receives the old value. Shader model 6.6.
    void InterlockedAdd64(uint byteOffset, uint64_t value);
    void InterlockedAdd64(uint byteOffset, uint64_t value, out uint64_t original);

    /// Atomically ands `value` into the stored 64-bit integer, bit by bit. `original` receives the old value. Shader
    /// model 6.6.
    void InterlockedAnd64(uint byteOffset, uint64_t value);
    void InterlockedAnd64(uint byteOffset, uint64_t value, out uint64_t original);

    /// Atomically raises the stored 64-bit integer to at least `value`. `original` receives the old value. Shader model
    /// 6.6.
    void InterlockedMax64(uint byteOffset, uint64_t value);
    void InterlockedMax64(uint byteOffset, uint64_t value, out uint64_t original);

    /// Atomically lowers the stored 64-bit integer to at most `value`. `original` receives the old value. Shader model
    /// 6.6.
    void InterlockedMin64(uint byteOffset, uint64_t value);
    void InterlockedMin64(uint byteOffset, uint64_t value, out uint64_t original);

    /// Atomically ors `value` into the stored 64-bit integer, bit by bit. `original` receives the old value. Shader
    /// model 6.6.
    void InterlockedOr64(uint byteOffset, uint64_t value);
    void InterlockedOr64(uint byteOffset, uint64_t value, out uint64_t original);

    /// Atomically flips the bits of the stored 64-bit integer that are set in `value`. `original` receives the old
    /// value. Shader model 6.6.
    void InterlockedXor64(uint byteOffset, uint64_t value);
    void InterlockedXor64(uint byteOffset, uint64_t value, out uint64_t original);

    /// Atomically replaces the stored 64-bit integer. `original` receives the old value. Shader model 6.6.
    void InterlockedExchange64(uint byteOffset, uint64_t value, out uint64_t original);

    /// Atomically replaces the stored 64-bit integer, if it equals `compare`. Shader model 6.6.
    void InterlockedCompareStore64(uint byteOffset, uint64_t compare, uint64_t value);

    /// Atomically replaces the stored 64-bit integer, if it equals `compare`. `original` always receives the old value.
    /// Shader model 6.6.
    void InterlockedCompareExchange64(uint byteOffset, uint64_t compare, uint64_t value, out uint64_t original);

    /// Atomically replaces the stored float. `original` receives the old value. Shader model 6.6.
    void InterlockedExchangeFloat(uint byteOffset, float value, out float original);

    /// Atomically replaces the stored float, if it has the same bits as `compare`. Shader model 6.6.
    void InterlockedCompareStoreFloatBitwise(uint byteOffset, float compare, float value);

    /// Atomically replaces the stored float, if it has the same bits as `compare`. `original` always receives the old
    /// value. Shader model 6.6.
    void InterlockedCompareExchangeFloatBitwise(uint byteOffset, float compare, float value, out float original);
}

/// A read-only buffer without a type, addressed in bytes.
__resource(t) struct ByteAddressBuffer : __ByteLoads {}

/// A readable and writable buffer without a type, addressed in bytes.
__resource(u) struct RWByteAddressBuffer : __ByteStores, __WideAtomics {}

/// An `RWByteAddressBuffer` that overlapping pixels access in the order of their primitives.
__resource(u) struct RasterizerOrderedByteAddressBuffer : __ByteStores {}

/// Constants that are read through the texture path. The fields of T are reached directly.
__resource(t) __wraps(T) __readonly struct TextureBuffer<T> : __Descriptor {}

/// Every buffer and texture in the bound heap. An element converts to the resource type that it is assigned to. Shader
/// model 6.6.
static const __Unknown ResourceDescriptorHeap[];

/// Every sampler in the bound heap. An element converts to either sampler type. Shader model 6.6.
static const __Unknown SamplerDescriptorHeap[];
