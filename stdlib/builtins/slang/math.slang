// Arithmetic and conversions that only Slang has, or whose signatures differ in HLSL.

/// The inverse hyperbolic cosine.
[Differentiable] T acosh<T>(T x);

/// The inverse hyperbolic sine.
[Differentiable] T asinh<T>(T x);

/// The inverse hyperbolic tangent.
[Differentiable] T atanh<T>(T x);

/// The cosine of pi times `x`.
T cospi<T>(T x);

/// The sine of pi times `x`.
T sinpi<T>(T x);

/// The tangent of pi times `x`.
T tanpi<T>(T x);

/// Raises 10 to the power `x`.
T exp10<T>(T x);

/// The absolute value of a float.
T fabs<T>(T x);

/// The same as `frac`.
T fract<T>(T x);

/// Rounds to the nearest whole number, and halves to the even one.
T rint<T>(T x);

/// `fwidth` from the coarse derivatives.
T fwidth_coarse<T>(T x);

/// `fwidth` from the fine derivatives.
T fwidth_fine<T>(T x);

/// The magnitude of `x` with the sign of `y`.
[Differentiable] T copysign<T>(T x, T y);

/// `x / y`.
T divide<T>(T x, T y);

/// `x - y` where that is positive, and 0 elsewhere.
T fdim<T>(T x, T y);

/// The greater of two floats. If one is NaN, the other.
T fmax<T>(T x, T y);

/// The lesser of two floats. If one is NaN, the other.
T fmin<T>(T x, T y);

/// The float next to `x` in the direction of `y`.
T nextafter<T>(T x, T y);

/// Raises `x`, which must not be negative, to the power `y`.
T powr<T>(T x, T y);

/// The greatest of three values.
T max3<T>(T x, T y, T z);

/// The least of three values.
T min3<T>(T x, T y, T z);

/// The middle one of three values.
T median3<T>(T x, T y, T z);

/// The greatest of three floats.
T fmax3<T>(T x, T y, T z);

/// The least of three floats.
T fmin3<T>(T x, T y, T z);

/// The middle one of three floats.
T fmedian3<T>(T x, T y, T z);

/// Splits `x` into a mantissa from 0.5 up to 1, which it returns, and a power of 2.
T frexp<T>(T x, out __Shaped<int, T> exponent);

/// Takes `bits` bits, starting at `offset`. Signed types extend the sign.
T bitfieldExtract<T>(T value, uint offset, uint bits);

/// Replaces `bits` bits of `base`, starting at `offset`, with the low bits of `insert`.
T bitfieldInsert<T>(T base, T insert, uint offset, uint bits);

/// Reads the bits of a value as a T of the same size.
[TreatAsDifferentiable] T bit_cast<T, U>(U value);

/// Packs a value into bytes and unpacks them as a T. The sizes may differ.
[TreatAsDifferentiable] T reinterpret<T, U>(U value);

/// Converts between floating-point types, the 8-bit ones included.
[TreatAsDifferentiable] T floatCast<T, U>(U value);

/// Packs two floats at half precision, the first in the low bits.
uint packHalf2x16(float2 values);

/// Unpacks two half-precision floats as `float`.
float2 unpackHalf2x16ToFloat(uint packed);

/// Unpacks two half-precision floats.
half2 unpackHalf2x16ToHalf(uint packed);

/// Clamps four floats to [0, 1], and packs them in 8 bits each.
uint packUnorm4x8(float4 values);

/// Unpacks four 8-bit values into the range [0, 1].
float4 unpackUnorm4x8ToFloat(uint packed);

/// Unpacks four 8-bit values into the range [0, 1].
half4 unpackUnorm4x8ToHalf(uint packed);

/// Clamps two floats to [0, 1], and packs them in 16 bits each.
uint packUnorm2x16(float2 values);

/// Unpacks two 16-bit values into the range [0, 1].
float2 unpackUnorm2x16ToFloat(uint packed);

/// Unpacks two 16-bit values into the range [0, 1].
half2 unpackUnorm2x16ToHalf(uint packed);

/// Clamps four floats to [-1, 1], and packs them in 8 bits each.
uint packSnorm4x8(float4 values);

/// Unpacks four 8-bit values into the range [-1, 1].
float4 unpackSnorm4x8ToFloat(uint packed);

/// Unpacks four 8-bit values into the range [-1, 1].
half4 unpackSnorm4x8ToHalf(uint packed);

/// Clamps two floats to [-1, 1], and packs them in 16 bits each.
uint packSnorm2x16(float2 values);

/// Unpacks two 16-bit values into the range [-1, 1].
float2 unpackSnorm2x16ToFloat(uint packed);

/// Unpacks two 16-bit values into the range [-1, 1].
half2 unpackSnorm2x16ToHalf(uint packed);

/// Packs the low 8 bits of four signed integers.
uint packInt4x8(int4 values);

/// Clamps four integers to [-128, 127], and packs them.
uint packInt4x8Clamp(int4 values);

/// Widens four signed bytes to 32 bits each.
int4 unpackInt4x8ToInt32(uint packed);

/// Widens four signed bytes to 16 bits each.
int16_t4 unpackInt4x8ToInt16(uint packed);

/// Packs the low 8 bits of four unsigned integers.
uint packUint4x8(uint4 values);

/// Clamps four integers to [0, 255], and packs them.
uint packUint4x8Clamp(int4 values);

/// Widens four unsigned bytes to 32 bits each.
uint4 unpackUint4x8ToUint32(uint packed);

/// Widens four unsigned bytes to 16 bits each.
uint16_t4 unpackUint4x8ToUint16(uint packed);

/// `x` times 2 to the power of a whole `exponent`.
T ldexp<T>(T x, int exponent);
