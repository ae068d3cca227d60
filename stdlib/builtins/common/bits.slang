// Bit patterns, reinterpreting casts and packed integers.

/// Joins two 32-bit halves into a double.
__Shaped<double, T> asdouble<T>(T lowBits, T highBits);

/// Reads the bits of a 32-bit value as a float.
[TreatAsDifferentiable] __Shaped<float, T> asfloat<T>(T x);

/// Reads the bits of a 16-bit value as a 16-bit float.
__Shaped<float16_t, T> asfloat16<T>(T x);

/// Reads the bits of a 32-bit value as a signed integer.
__Shaped<int, T> asint<T>(T x);

/// Reads the bits of a 16-bit value as a signed integer.
__Shaped<int16_t, T> asint16<T>(T x);

/// Reads the bits of a 32-bit value as an unsigned integer.
__Shaped<uint, T> asuint<T>(T x);

/// Splits a double into its two 32-bit halves.
void asuint<T>(T x, out __Shaped<uint, T> lowBits, out __Shaped<uint, T> highBits);

/// Reads the bits of a 16-bit value as an unsigned integer.
__Shaped<uint16_t, T> asuint16<T>(T x);

/// The number of bits that are set.
__Shaped<uint, T> countbits<T>(T x);

/// The position of the highest set bit, or of the highest clear bit in a negative number. Without one, all bits of the
/// result are set.
__Shaped<uint, T> firstbithigh<T>(T x);

/// The position of the lowest set bit. Without one, all bits of the result are set.
__Shaped<uint, T> firstbitlow<T>(T x);

/// Reverses the order of the bits.
T reversebits<T>(T x);

/// Widens the half-precision float held in the low 16 bits of an integer.
__Shaped<float, T> f16tof32<T>(T x);

/// Narrows a float to half precision, and returns it in the low 16 bits of an integer.
__Shaped<uint, T> f32tof16<T>(T x);

/// Swaps red and blue, and scales from [0, 1] to [0, 255].
int4 D3DCOLORtoUBYTE4(float4 color);

/// Adds up the absolute differences between the bytes of `reference` and of `source`, at four byte offsets. Zero bytes
/// in `reference` are skipped.
uint4 msad4(uint reference, uint2 source, uint4 accumulator);

/// Adds the dot product of two half-precision vectors to a float. Shader model 6.4.
float dot2add(half2 a, half2 b, float accumulator);

/// Adds the dot product of two sets of four signed bytes to an integer. Shader model 6.4.
int dot4add_i8packed(uint a, uint b, int accumulator);

/// Adds the dot product of two sets of four unsigned bytes to an integer. Shader model 6.4.
uint dot4add_u8packed(uint a, uint b, uint accumulator);

/// Four signed bytes in 32 bits. Shader model 6.6.
typealias int8_t4_packed = uint;

/// Four unsigned bytes in 32 bits. Shader model 6.6.
typealias uint8_t4_packed = uint;

/// Packs the low 8 bits of four integers, as signed bytes. Shader model 6.6.
int8_t4_packed pack_s8<T>(vector<T, 4> values);

/// Packs the low 8 bits of four integers, as unsigned bytes. Shader model 6.6.
uint8_t4_packed pack_u8<T>(vector<T, 4> values);

/// Clamps four signed integers to [-128, 127] and packs them. Shader model 6.6.
int8_t4_packed pack_clamp_s8<T>(vector<T, 4> values);

/// Clamps four signed integers to [0, 255] and packs them. Shader model 6.6.
uint8_t4_packed pack_clamp_u8<T>(vector<T, 4> values);

/// Widens four signed bytes to 16 bits each. Shader model 6.6.
int16_t4 unpack_s8s16(int8_t4_packed packed);

/// Widens four signed bytes to 32 bits each. Shader model 6.6.
int4 unpack_s8s32(int8_t4_packed packed);

/// Widens four unsigned bytes to 16 bits each. Shader model 6.6.
uint16_t4 unpack_u8u16(uint8_t4_packed packed);

/// Widens four unsigned bytes to 32 bits each. Shader model 6.6.
uint4 unpack_u8u32(uint8_t4_packed packed);
