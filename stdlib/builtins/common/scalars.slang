// The numeric types. Their structure is known to the type model; these declarations hold their docs.

/// `true` or `false`. It takes 32 bits in a buffer.
struct bool : __Scalar {}

/// A 32-bit signed integer.
struct int : __Scalar {}

/// A 32-bit unsigned integer.
struct uint : __Scalar {}

/// A 16-bit float. DXC stores it in 32 bits without `-enable-16bit-types`.
struct half : __Scalar {}

/// A 32-bit float.
struct float : __Scalar {}

/// A 64-bit float.
struct double : __Scalar {}

/// A 16-bit signed integer.
struct int16_t : __Scalar {}

/// A 16-bit unsigned integer.
struct uint16_t : __Scalar {}

/// A 64-bit signed integer.
struct int64_t : __Scalar {}

/// A 64-bit unsigned integer.
struct uint64_t : __Scalar {}

/// N scalars of type T, reached as `xyzw`, as `rgba` or by index. `float3` is short for `vector<float, 3>`.
struct vector<T = float, let N : int = 4> {}

/// R rows of C scalars. An index gives a row. `float3x4` is short for `matrix<float, 3, 4>`.
struct matrix<T = float, let R : int = 4, let C : int = 4> {}
