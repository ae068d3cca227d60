// Intrinsics that only HLSL has, or whose signatures differ in Slang.

/// Ends the draw or dispatch. It is a debugging aid that most targets reject.
void abort();

/// Sends a formatted message to the debug output. Only SPIR-V supports it.
void printf<each T>(string format, expand each T arguments);

/// Adds 64-bit integers that are held as pairs of low and high halves.
uint2 AddUint64(uint2 a, uint2 b);
uint4 AddUint64(uint4 a, uint4 b);

/// Splits `x` into a mantissa from 0.5 up to 1, which it returns, and a power of 2.
T frexp<T>(T x, out T exponent);

/// True for each component that is not zero, subnormal, infinite or NaN.
__Shaped<bool, T> isnormal<T>(T x);

/// Interpolates a pixel shader input at the centre of the covered samples.
T EvaluateAttributeCentroid<T>(T input);

/// True for each component that is the same in all active lanes.
__Shaped<bool, T> WaveActiveAllEqual<T>(T value);

/// The number of waves in the thread group. Shader model 6.10.
uint GetGroupWaveCount();

/// The index of this wave in the thread group. Shader model 6.10.
uint GetGroupWaveIndex();

/// Stops in the debugger, if one is attached. Shader model 6.10.
void DebugBreak();

/// The kinds of memory that a `Barrier` orders.
typealias MEMORY_TYPE_FLAG = uint;

/// Makes a `Barrier` order accesses to writable resources.
static const MEMORY_TYPE_FLAG UAV_MEMORY = 0x1;

/// Makes a `Barrier` order accesses to `groupshared` variables.
static const MEMORY_TYPE_FLAG GROUP_SHARED_MEMORY = 0x2;

/// Makes a `Barrier` order accesses to a node's input records.
static const MEMORY_TYPE_FLAG NODE_INPUT_MEMORY = 0x4;

/// Makes a `Barrier` order accesses to a node's output records.
static const MEMORY_TYPE_FLAG NODE_OUTPUT_MEMORY = 0x8;

/// Makes a `Barrier` order accesses to every kind of memory.
static const MEMORY_TYPE_FLAG ALL_MEMORY = 0xf;

/// How far a `Barrier` reaches, and whether threads wait at it.
typealias BARRIER_SEMANTIC_FLAG = uint;

/// Makes the threads of a group wait for one another at a `Barrier`.
static const BARRIER_SEMANTIC_FLAG GROUP_SYNC = 0x1;

/// Makes a `Barrier` order accesses as the thread group sees them.
static const BARRIER_SEMANTIC_FLAG GROUP_SCOPE = 0x2;

/// Makes a `Barrier` order accesses as the whole device sees them.
static const BARRIER_SEMANTIC_FLAG DEVICE_SCOPE = 0x4;

/// Makes a `Barrier` order accesses across a point where threads are reordered. Shader model 6.9.
static const BARRIER_SEMANTIC_FLAG REORDER_SCOPE = 0x8;

/// Orders accesses to the given kinds of memory. Shader model 6.8.
void Barrier(MEMORY_TYPE_FLAG memoryTypes, BARRIER_SEMANTIC_FLAG semantics);

/// Orders accesses to one writable resource or node record. Shader model 6.8.
void Barrier<T>(T object, BARRIER_SEMANTIC_FLAG semantics);

/// The few C++ type traits that the compiler provides.
namespace std
{
    /// Tells whether two types are the same.
    struct is_same<A, B>
    {
        /// True if they are.
        static const bool value;
    }
}
