// Pointers, atomics and the layouts of buffers.

/// What may be done through a pointer.
enum Access : uint64_t
{
    /// Reading and writing.
    ReadWrite = 0,

    /// Reading only, though something else may write.
    Read = 1,

    /// Reading only, of memory that never changes while the shader runs.
    Immutable = 2,
}

/// The kind of memory that a pointer points into.
enum AddressSpace : uint64_t
{
    /// Memory that all threads of the device share.
    Device = 0x100000001,

    /// Memory that one thread group shares.
    GroupShared = 3,

    /// The inputs of a stage.
    VaryingInput = 6,
}

/// The threads that must see a memory operation.
enum MemoryScope
{
    /// Those of all devices.
    CrossDevice,

    /// Those of this device.
    Device,

    /// Those of this thread group.
    Workgroup,

    /// Those of this wave.
    Subgroup,

    /// This thread alone.
    Invocation,

    /// Those of this queue family.
    QueueFamily,
}

/// How an atomic operation orders the accesses around it.
enum MemoryOrder
{
    /// It orders nothing else.
    Relaxed,

    /// Later accesses stay after it.
    Acquire,

    /// Earlier accesses stay before it.
    Release,

    /// Both `Acquire` and `Release`.
    AcquireRelease,

    /// `AcquireRelease`, and all threads see such operations in one order.
    SeqCst,
}

/// A rule for placing the fields in a buffer.
[sealed] interface IBufferDataLayout {}

/// The target's usual layout for the kind of buffer.
struct DefaultDataLayout : IBufferDataLayout {}

/// The target's usual layout for push constants.
struct DefaultPushConstantDataLayout : IBufferDataLayout {}

/// The std140 layout, which aligns arrays and structs to 16 bytes.
struct Std140DataLayout : IBufferDataLayout {}

/// The std430 layout, which is std140 without rounding arrays and structs up to 16 bytes.
struct Std430DataLayout : IBufferDataLayout {}

/// The scalar layout, which aligns each value only to the size of its components.
struct ScalarDataLayout : IBufferDataLayout {}

/// The layout that a C compiler would choose.
struct CDataLayout : IBufferDataLayout {}

/// A pointer, also written `T*`. Both `.` and `->` reach the members of T.
__wraps(T) struct Ptr<
    T, let access : Access = Access.ReadWrite, let addressSpace : AddressSpace = AddressSpace.Device,
    Layout : IBufferDataLayout = DefaultDataLayout>
{
    /// Points at this address.
    __init(uint64_t address);

    /// The value this many elements further on.
    __subscript(int index) -> T { ref; }
}

/// A pointer to memory that never changes while the shader runs.
typealias ImmutablePtr<T, let addressSpace : AddressSpace = AddressSpace.Device, Layout = DefaultDataLayout> = Ptr<T>;

/// A pointer to device memory with a stated layout.
typealias LayoutPtr<T, Layout : IBufferDataLayout> = Ptr<T>;

/// Reads through a pointer that is promised to have this alignment.
T loadAligned<let alignment : int, T>(Ptr<T> pointer);

/// Writes through a pointer that is promised to have this alignment.
void storeAligned<let alignment : int, T>(Ptr<T> pointer, T value);

/// Reads through a pointer, seeing the coherent writes of other threads in the scope.
T loadCoherent<let alignment : int, let scope : MemoryScope, T>(Ptr<T> pointer);

/// Writes through a pointer, so that other threads in the scope can see it.
void storeCoherent<let alignment : int, let scope : MemoryScope, T>(Ptr<T> pointer, T value);

/// A read-only buffer device address.
struct ConstBufferPointer<T, let alignment : int = 16>
{
    /// The value that it points at.
    T get();

    /// The value this many elements further on.
    __subscript(int index) -> T { get; }

    /// The same address as a plain pointer.
    Ptr<T> getPtr();

    /// Points at this address.
    static ConstBufferPointer<T> fromUInt(uint64_t address);

    /// The address as an integer.
    uint64_t toUInt();

    /// False if the address is null.
    bool isValid();
}

/// Types that match those of DXC's `vk` namespace.
__incomplete namespace vk
{
    /// A typed buffer device address.
    struct BufferPointer<T, let Alignment : int = 0>
    {
        /// The value that it points at, which can be written.
        __returns_ref T Get();

        /// The same address as a plain pointer.
        Ptr<T> getPtr();
    }

    /// Converts a buffer pointer to one to a base type.
    BufferPointer<T, Alignment> static_pointer_cast<T, let Alignment : int = 0, Source>(Source pointer);

    /// Converts a buffer pointer to one to any type.
    BufferPointer<T, Alignment> reinterpret_pointer_cast<T, let Alignment : int = 0, Source>(Source pointer);
}

/// A scalar that can be loaded, stored and exchanged atomically.
[sealed] interface IAtomicable {}

/// A scalar that also supports atomic arithmetic.
[sealed] interface IArithmeticAtomicable : IAtomicable, IArithmetic {}

/// An integer that also supports atomic bit operations.
[sealed] interface IBitAtomicable : IArithmeticAtomicable, IInteger {}

/// A value in shared or device memory that is only accessed atomically.
struct Atomic<T : IAtomicable>
{
    /// Reads the value.
    T load(MemoryOrder order = MemoryOrder.Relaxed);

    /// Replaces the value.
    void store(T newValue, MemoryOrder order = MemoryOrder.Relaxed);

    /// Replaces the value, and returns the old one.
    T exchange(T newValue, MemoryOrder order = MemoryOrder.Relaxed);

    /// Replaces the value if it equals `compareValue`. It returns the old one in either case.
    T compareExchange(
        T compareValue, T newValue, MemoryOrder successOrder = MemoryOrder.Relaxed,
        MemoryOrder failOrder = MemoryOrder.Relaxed);

    /// Adds `value`, and returns the old value.
    T add(T value, MemoryOrder order = MemoryOrder.Relaxed);

    /// `add` without a result, which can be faster.
    void reduceAdd(T value, MemoryOrder order = MemoryOrder.Relaxed);

    /// Subtracts `value`, and returns the old value.
    T sub(T value, MemoryOrder order = MemoryOrder.Relaxed);

    /// `sub` without a result, which can be faster.
    void reduceSub(T value, MemoryOrder order = MemoryOrder.Relaxed);

    /// Raises it to at least `value`, and returns the old value.
    T max(T value, MemoryOrder order = MemoryOrder.Relaxed);

    /// `max` without a result, which can be faster.
    void reduceMax(T value, MemoryOrder order = MemoryOrder.Relaxed);

    /// Lowers it to at most `value`, and returns the old value.
    T min(T value, MemoryOrder order = MemoryOrder.Relaxed);

    /// `min` without a result, which can be faster.
    void reduceMin(T value, MemoryOrder order = MemoryOrder.Relaxed);

    /// Ands `value` into it, bit by bit, and returns the old value.
    T and(T value, MemoryOrder order = MemoryOrder.Relaxed);

    /// `and` without a result, which can be faster.
    void reduceAnd(T value, MemoryOrder order = MemoryOrder.Relaxed);

    /// Ors `value` into it, bit by bit, and returns the old value.
    T or(T value, MemoryOrder order = MemoryOrder.Relaxed);

    /// `or` without a result, which can be faster.
    void reduceOr(T value, MemoryOrder order = MemoryOrder.Relaxed);

    /// Flips the bits that are set in `value`, and returns the old value.
    T xor(T value, MemoryOrder order = MemoryOrder.Relaxed);

    /// `xor` without a result, which can be faster.
    void reduceXor(T value, MemoryOrder order = MemoryOrder.Relaxed);

    /// Adds 1, and returns the old value.
    T increment(MemoryOrder order = MemoryOrder.Relaxed);

    /// `increment` without a result, which can be faster.
    void reduceInc(MemoryOrder order = MemoryOrder.Relaxed);

    /// Subtracts 1, and returns the old value.
    T decrement(MemoryOrder order = MemoryOrder.Relaxed);

    /// `decrement` without a result, which can be faster.
    void reduceDec(MemoryOrder order = MemoryOrder.Relaxed);
}

/// Atomically adds to a 16-bit float, on targets that can only add pairs of them.
void InterlockedAddF16Emulated(Ptr<half> dest, half value, out half original);

/// Atomically adds to a pair of 16-bit floats.
void InterlockedAddF16x2(Ptr<half2> dest, half2 value, out half2 original);

/// Reads a group-shared variable between barriers, so that the result is known to be the same in all threads.
T workgroupUniformLoad<T>(__ref T variable);
