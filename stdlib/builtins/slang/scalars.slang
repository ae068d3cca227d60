// The scalar types that only Slang has, and the interfaces that the numeric types conform to.

/// An 8-bit signed integer.
struct int8_t : __Scalar {}

/// An 8-bit unsigned integer.
struct uint8_t : __Scalar {}

/// A signed integer as wide as a pointer.
struct intptr_t : __Scalar {}

/// An unsigned integer as wide as a pointer.
struct uintptr_t : __Scalar {}

/// A size, as wide as a pointer.
typealias size_t = uintptr_t;

/// The same as `size_t`.
typealias usize_t = uintptr_t;

/// A signed size, as wide as a pointer.
typealias ssize_t = intptr_t;

/// Another name for `uint`.
typealias UINT = uint;

/// A 16-bit float with the exponent range of `float`, for storage and cooperative matrices.
struct BFloat16 : IFloatingPointCoopElement {}

/// An 8-bit float with 4 bits of exponent and 3 of mantissa.
struct FloatE4M3 : IFloatingPointCoopElement {}

/// An 8-bit float with 5 bits of exponent and 2 of mantissa.
struct FloatE5M2 : IFloatingPointCoopElement {}

/// A type that a cooperative matrix can hold.
[sealed] interface ICoopElement {}

/// A floating-point type that a cooperative matrix can hold.
[sealed] interface IFloatingPointCoopElement : ICoopElement {}

/// Any built-in scalar type.
[sealed] interface __BuiltinType : __Scalar {}

/// A built-in integer or floating-point scalar.
[sealed] interface __BuiltinArithmeticType : __BuiltinType, IArithmetic, ICoopElement, ITexelElement {}

/// A built-in scalar that can be negative.
[sealed] interface __BuiltinSignedArithmeticType : __BuiltinArithmeticType {}

/// `bool`, or a built-in integer scalar.
[sealed] interface __BuiltinLogicalType : __BuiltinType, ILogical {}

/// A built-in integer scalar.
[sealed] interface __BuiltinIntegerType : __BuiltinArithmeticType, IInteger {}

/// A built-in scalar that stands for a real number.
[sealed] interface __BuiltinRealType : __BuiltinSignedArithmeticType {}

/// `half`, `float` or `double`.
[sealed] interface __BuiltinFloatingPointType : __BuiltinRealType, IFloat, IFloatingPointCoopElement
{
    /// The number pi.
    [Differentiable] static This getPi();
}

/// Any enum.
[sealed] interface __EnumType : ILogical
{
    /// The integer type that holds its cases.
    associatedtype __Tag;
}

extension bool : __BuiltinLogicalType, IRangedValue {}

extension int8_t : __BuiltinIntegerType, __BuiltinLogicalType, __BuiltinSignedArithmeticType, IRangedValue {}

extension uint8_t : __BuiltinIntegerType, __BuiltinLogicalType, IRangedValue {}

extension int16_t : __BuiltinIntegerType, __BuiltinLogicalType, __BuiltinSignedArithmeticType, IRangedValue {}

extension uint16_t : __BuiltinIntegerType, __BuiltinLogicalType, IRangedValue {}

extension int
    : __BuiltinIntegerType, __BuiltinLogicalType, __BuiltinSignedArithmeticType, IBitAtomicable, IRangedValue {}

extension uint : __BuiltinIntegerType, __BuiltinLogicalType, IBitAtomicable, IRangedValue {}

extension int64_t
    : __BuiltinIntegerType, __BuiltinLogicalType, __BuiltinSignedArithmeticType, IBitAtomicable, IRangedValue {}

extension uint64_t : __BuiltinIntegerType, __BuiltinLogicalType, IBitAtomicable, IRangedValue {}

extension intptr_t : __BuiltinIntegerType, __BuiltinLogicalType, __BuiltinSignedArithmeticType, IRangedValue {}

extension uintptr_t : __BuiltinIntegerType, __BuiltinLogicalType, IRangedValue {}

extension half : __BuiltinFloatingPointType, IArithmeticAtomicable, IRangedValue
{
    /// The type of its derivative.
    typealias Differential = half;
}

extension float : __BuiltinFloatingPointType, IArithmeticAtomicable, IRangedValue
{
    /// The type of its derivative.
    typealias Differential = float;
}

extension double : __BuiltinFloatingPointType, IArithmeticAtomicable, IRangedValue
{
    /// The type of its derivative.
    typealias Differential = double;
}

extension<T, let N : int> vector<T, N> : IRWArray<T>
{
    /// The type of a component.
    typealias Element = T;
}

extension<T : __BuiltinArithmeticType, let N : int> vector<T, N> : ITexelElement {}

extension<T : __BuiltinIntegerType, let N : int> vector<T, N> : IInteger {}

extension<T : __BuiltinFloatingPointType, let N : int> vector<T, N> : IFloat {}

extension<T : IDifferentiable, let N : int> vector<T, N> : IDifferentiable
{
    /// The type of its derivative.
    typealias Differential = vector<T, N>;
}

extension<T, let R : int, let C : int> matrix<T, R, C> : IRWArray<vector<T, C>> {}

extension<T : __BuiltinFloatingPointType, let R : int, let C : int> matrix<T, R, C> : IFloat {}

extension<T : IDifferentiable, let R : int, let C : int> matrix<T, R, C> : IDifferentiable
{
    /// The type of its derivative.
    typealias Differential = matrix<T, R, C>;
}
