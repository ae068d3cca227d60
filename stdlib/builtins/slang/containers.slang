// Types that hold other values.

/// N values of type T. It is the same as `T[N]`.
struct Array<T, let N : int> : IRWArray<T> {}

extension<T : IDifferentiable, let N : int> Array<T, N> : IDifferentiable
{
    /// The type of its derivative.
    typealias Differential = Array<T.Differential, N>;
}

/// An array with N copies of a value.
[Differentiable] Array<T, N> makeArrayFromElement<T, let N : int>(T element);

/// A T, or `none`. Unwrap it with `if (let x = optional)`.
struct Optional<T> : IDefaultInitializable
{
    /// Holds nothing.
    __init();

    /// Holds this value.
    __init(T value);

    /// False if it is `none`.
    property hasValue : bool { get; }

    /// The value, which must be there.
    property value : T { get; }
}

extension<T : IDifferentiable> Optional<T> : IDifferentiable
{
    /// The type of its derivative.
    typealias Differential = Optional<T.Differential>;
}

/// A T that exists only if a compile-time flag is true. Otherwise it takes no storage.
struct Conditional<T, let hasValue : bool>
{
    /// Holds this value, if the flag is true.
    __init(T value);

    /// The value, or `none` if the flag is false.
    Optional<T> get();

    /// Stores the value, if the flag is true.
    [mutating] void set(T newValue);
}

/// A fixed list of values of any types, reached as `_0`, `_1` and so on.
__incomplete struct Tuple<each T> : IComparable
{
    /// Holds these values.
    __init(expand each T values);
}

/// A tuple of the arguments.
[Differentiable] Tuple<expand each T> makeTuple<each T>(expand each T values);

/// A tuple with the elements of both.
Tuple<expand each T, expand each U> concat<each T, each U>(Tuple<T> first, Tuple<U> second);

/// Text. GPU targets support little more than literals and `getStringHash`.
__incomplete struct String
{
    /// The length in bytes.
    int64_t getLength();

    /// The length in bytes.
    property length : int { get; }
}

/// Text as the target holds it, such as a `const char*`.
struct NativeString
{
    /// The length in bytes.
    int getLength();

    /// The address of the first byte.
    Ptr<void> getBuffer();

    /// The length in bytes.
    property length : int { get; }
}

/// The hash of a string literal, which the host can turn back into text through reflection.
int getStringHash(String text);
