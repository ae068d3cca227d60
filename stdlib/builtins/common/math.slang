// Arithmetic that applies to each component. T is a scalar, a vector or a matrix.

/// The absolute value of each component.
[Differentiable] T abs<T>(T x);

/// The arccosine, in radians from 0 to pi. `x` must lie in [-1, 1].
[Differentiable] T acos<T>(T x);

/// The arcsine, in radians from -pi/2 to pi/2. `x` must lie in [-1, 1].
[Differentiable] T asin<T>(T x);

/// The arctangent, in radians from -pi/2 to pi/2.
[Differentiable] T atan<T>(T x);

/// Rounds up to a whole number.
T ceil<T>(T x);

/// The cosine of an angle in radians.
[Differentiable] T cos<T>(T x);

/// The hyperbolic cosine.
[Differentiable] T cosh<T>(T x);

/// Converts radians to degrees.
[Differentiable] T degrees<T>(T x);

/// Raises e to the power `x`.
[Differentiable] T exp<T>(T x);

/// Raises 2 to the power `x`.
[Differentiable] T exp2<T>(T x);

/// Rounds down to a whole number.
T floor<T>(T x);

/// The fractional part, `x - floor(x)`, which is never negative.
[Differentiable] T frac<T>(T x);

/// The natural logarithm. Zero gives minus infinity, and a negative number NaN.
[Differentiable] T log<T>(T x);

/// The logarithm to base 10.
[Differentiable] T log10<T>(T x);

/// The logarithm to base 2.
[Differentiable] T log2<T>(T x);

/// Converts degrees to radians.
[Differentiable] T radians<T>(T x);

/// The reciprocal, `1 / x`, which the hardware may approximate.
[Differentiable] T rcp<T>(T x);

/// Rounds to the nearest whole number.
T round<T>(T x);

/// The reciprocal of the square root.
[Differentiable] T rsqrt<T>(T x);

/// Clamps to the range [0, 1].
[Differentiable] T saturate<T>(T x);

/// The sine of an angle in radians.
[Differentiable] T sin<T>(T x);

/// The hyperbolic sine.
[Differentiable] T sinh<T>(T x);

/// The square root. A negative number gives NaN.
[Differentiable] T sqrt<T>(T x);

/// The tangent of an angle in radians.
[Differentiable] T tan<T>(T x);

/// The hyperbolic tangent.
[Differentiable] T tanh<T>(T x);

/// Rounds toward zero.
T trunc<T>(T x);

/// The angle of the point (x, y), in radians from -pi to pi.
[Differentiable] T atan2<T>(T y, T x);

/// Limits `x` to the range from `low` to `high`.
[Differentiable] T clamp<T>(T x, T low, T high);

/// `a * b + c`, rounded once. HLSL takes only doubles.
[Differentiable] T fma<T>(T a, T b, T c);

/// The remainder of `x / y`, with the sign of `x`.
[Differentiable] T fmod<T>(T x, T y);

/// `x` times 2 to the power `exponent`.
T ldexp<T>(T x, T exponent);

/// Blends linearly from `x`, at `s` = 0, to `y`, at `s` = 1. `s` is not clamped.
[Differentiable] T lerp<T>(T x, T y, T s);

/// `a * b + c`, fused or not as the hardware prefers.
[Differentiable] T mad<T>(T a, T b, T c);

/// The greater of two values, for each component.
[Differentiable] T max<T>(T x, T y);

/// The lesser of two values, for each component.
[Differentiable] T min<T>(T x, T y);

/// Returns the fractional part and writes the whole part. Both have the sign of `x`.
T modf<T>(T x, out T whole);

/// Raises `x` to the power `y`. A negative `x` generally gives NaN.
[Differentiable] T pow<T>(T x, T y);

/// -1, 0 or 1, as `x` is negative, zero or positive.
__Shaped<int, T> sign<T>(T x);

/// Writes both the sine and the cosine of an angle in radians.
[Differentiable] void sincos<T>(T x, out T sine, out T cosine);

/// 0 below `low`, 1 above `high`, and a smooth Hermite curve between them.
T smoothstep<T>(T low, T high, T x);

/// 1 where `x >= edge`, and 0 elsewhere.
T step<T>(T edge, T x);

/// True for each component that is neither infinite nor NaN.
__Shaped<bool, T> isfinite<T>(T x);

/// True for each component that is plus or minus infinity.
__Shaped<bool, T> isinf<T>(T x);

/// True for each component that is not a number.
__Shaped<bool, T> isnan<T>(T x);

/// True if no component is zero.
bool all<T>(T x);

/// True if some component is not zero.
bool any<T>(T x);

/// Logical and, for each component. Unlike `&&`, it always evaluates both sides.
__Shaped<bool, T> and<T>(T x, T y);

/// Logical or, for each component. Unlike `||`, it always evaluates both sides.
__Shaped<bool, T> or<T>(T x, T y);

/// Chooses between two values, for each component. Both are always evaluated.
[Differentiable] T select<T>(bool condition, T ifTrue, T ifFalse);
[Differentiable] vector<T, N> select<T, let N : int>(
    vector<bool, N> condition, vector<T, N> ifTrue, vector<T, N> ifFalse);
[Differentiable] matrix<T, R, C> select<T, let R : int, let C : int>(
    matrix<bool, R, C> condition, matrix<T, R, C> ifTrue, matrix<T, R, C> ifFalse);
