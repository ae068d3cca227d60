// The interfaces of the core module. The compiler writes a `__synthesized` requirement where a type leaves it out.

/// A type that can be made without arguments.
interface IDefaultInitializable
{
    /// Makes the default value.
    __synthesized __init();
}

/// A type that supports `==`, `<` and the other comparisons.
interface IComparable
{
    /// True if the two are equal.
    bool equals(This other);

    /// True if this one comes before `other`.
    bool lessThan(This other);

    /// True if this one does not come after `other`.
    bool lessThanOrEquals(This other);
}

/// A type with a least and a greatest value.
interface IRangedValue
{
    /// The greatest finite value.
    static const This maxValue;

    /// The least finite value, which is negative for floats.
    static const This minValue;
}

/// A type that supports `+`, `-`, `*`, `/` and `%`.
interface IArithmetic : IComparable
{
    /// The sum, as `+` gives.
    This add(This other);

    /// The difference, as `-` gives.
    This sub(This other);

    /// The product, as `*` gives.
    This mul(This other);

    /// The quotient, as `/` gives.
    This div(This other);

    /// The remainder, as `%` gives.
    This mod(This other);

    /// The negation, as unary `-` gives.
    This neg();

    /// Converts from an integer.
    __init(int value);

    /// Copies a value.
    __synthesized __init(This value);
}

/// A type that supports the bitwise and logical operators.
interface ILogical : IComparable
{
    /// Shifts left, as `<<` does.
    This shl(int count);

    /// Shifts right, as `>>` does.
    This shr(int count);

    /// Bitwise and, as `&` gives.
    This bitAnd(This other);

    /// Bitwise or, as `|` gives.
    This bitOr(This other);

    /// Bitwise exclusive or, as `^` gives.
    This bitXor(This other);

    /// Flips every bit, as `~` does.
    This bitNot();

    /// Logical and, as `&&` gives.
    This and(This other);

    /// Logical or, as `||` gives.
    This or(This other);

    /// Logical negation, as `!` gives.
    This not();

    /// Converts from an integer.
    __init(int value);
}

/// An integer, or a vector of integers.
interface IInteger : IArithmetic, ILogical
{
    /// Converts to a 32-bit signed integer.
    int toInt();

    /// Converts to a 64-bit signed integer.
    int64_t toInt64();

    /// Converts to a 32-bit unsigned integer.
    uint toUInt();

    /// Converts to a 64-bit unsigned integer.
    uint64_t toUInt64();

    /// Converts from a 64-bit integer.
    __init(int64_t value);
}

/// A floating-point scalar, vector or matrix, or a type that acts like one.
interface IFloat : IArithmetic, IDifferentiable
{
    /// Converts from a float.
    [Differentiable] __init(float value);

    /// Converts to a float.
    [Differentiable] float toFloat();

    /// The sum, as `+` gives.
    [Differentiable] This add(This other);

    /// The difference, as `-` gives.
    [Differentiable] This sub(This other);

    /// The product, as `*` gives.
    [Differentiable] This mul(This other);

    /// The quotient, as `/` gives.
    [Differentiable] This div(This other);

    /// The remainder, as `%` gives.
    [Differentiable] This mod(This other);

    /// The negation, as unary `-` gives.
    [Differentiable] This neg();

    /// Multiplies by a scalar.
    [Differentiable] This scale<T : __BuiltinFloatingPointType>(T factor);
}

/// A type whose arithmetic can be differentiated.
interface IDifferentiableArithmetic : IArithmetic, IDifferentiable
{
    /// The sum, as `+` gives.
    [Differentiable] This add(This other);

    /// The difference, as `-` gives.
    [Differentiable] This sub(This other);

    /// The product, as `*` gives.
    [Differentiable] This mul(This other);

    /// The quotient, as `/` gives.
    [Differentiable] This div(This other);

    /// The negation, as unary `-` gives.
    [Differentiable] This neg();
}

/// A sequence of T that can be read by index.
interface IArray<T>
{
    /// The number of elements.
    int getCount();

    /// The element with this index.
    __subscript(int index) -> T { get; }
}

/// A sequence of T that can be read and written by index.
interface IRWArray<T> : IArray<T>
{
    /// The element with this index.
    __subscript(int index) -> T { get; set; }
}

/// A value that can be called, and may change when it is.
interface IMutatingFunc<Result, each Parameters>
{
    /// Makes the call.
    [mutating] Result operator()(expand each Parameters arguments);
}

/// A value that can be called, such as a lambda. The result type comes first.
interface IFunc<Result, each Parameters> : IMutatingFunc<Result, expand each Parameters>
{
    /// Makes the call.
    Result operator()(expand each Parameters arguments);
}

/// An `IMutatingFunc` whose call can be differentiated.
interface IDifferentiableMutatingFunc<Result, each Parameters> : IMutatingFunc<Result, expand each Parameters>
{
    /// Makes the call.
    [Differentiable] [mutating] Result operator()(expand each Parameters arguments);
}

/// An `IFunc` whose call can be differentiated.
interface IDifferentiableFunc<Result, each Parameters>
    : IFunc<Result, expand each Parameters>, IDifferentiableMutatingFunc<Result, expand each Parameters>
{
    /// Makes the call.
    [Differentiable] Result operator()(expand each Parameters arguments);
}
