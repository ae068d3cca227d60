// Functions and types for the compiler, for debugging and for particular stages.

/// What a user-defined attribute may be put on, for `[__AttributeUsage(...)]`.
enum _AttributeTargets
{
    /// Structs.
    Struct = 1,

    /// Variables and fields.
    Var = 2,

    /// Functions.
    Function = 4,

    /// Parameters.
    Param = 8,
}

/// What `[PreferRecompute]` does about a function with side effects.
enum SideEffectBehavior
{
    /// The compiler warns.
    Warn = 0,

    /// The compiler says nothing.
    Allow = 1,
}

/// Fails the compilation with this message, unless the condition holds after specialization.
void static_assert(bool condition, NativeString message);

/// Sends a formatted message to the debug output.
void printf<each T>(NativeString format, expand each T arguments);

/// Ends the shader's execution, with a message if one is given.
void abort();
void abort<each T>(NativeString format, expand each T arguments);

/// Stops in the debugger, if one is attached.
void debugBreak();

/// Silences the warning about a parameter that is not used.
void unused<T>(inout T value);

/// Silences the warning about an `out` parameter that is not written.
void unmodified<T>(out T value);

/// Makes a value of the interface T, from the id of a conforming type and from its data.
T createDynamicObject<T, U>(uint typeId, U value);
T createDynamicObject<T>(uint typeId);

/// Tells uniformity analysis that the value is the same in all threads.
[TreatAsDifferentiable] T asDynamicUniform<T>(T value);

/// The device's clock, as its low and high 32 bits.
uint2 getRealtimeClock();

/// The low 32 bits of the device's clock.
uint getRealtimeClockLow();

/// The clock of the unit that runs this shader.
uint64_t clockARB();

/// `clockARB` as its low and high 32 bits.
uint2 clock2x32ARB();

/// The size of a thread group, as `[numthreads]` gives it.
int3 WorkgroupSize();

/// The number of thread groups in the dispatch.
uint3 WorkgroupCount();

/// Interpolates a pixel shader input at the centre of the covered samples.
T EvaluateAttributeAtCentroid<T>(T input);

/// Starts a section that overlapping pixels run one at a time.
void beginInvocationInterlock();

/// Ends the section that `beginInvocationInterlock` started.
void endInvocationInterlock();

/// The vertices that a mesh shader writes. It is the same as `out vertices T name[MaxCount]`.
struct OutputVertices<T, let MaxCount : uint> : __WritableElements<T> {}

/// The vertex indices of each primitive that a mesh shader writes. It is the same as `out indices T name[MaxCount]`.
struct OutputIndices<T, let MaxCount : uint> : __WritableElements<T> {}

/// The attributes of each primitive that a mesh shader writes. It is the same as `out primitives T name[MaxCount]`.
struct OutputPrimitives<T, let MaxCount : uint> : __WritableElements<T> {}
