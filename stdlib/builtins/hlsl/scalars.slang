// The types of minimum precision, which hardware may compute in more bits.

/// A float of at least 16 bits. It takes 32 bits in a buffer.
struct min16float : __Scalar {}

/// A signed integer of at least 16 bits. It takes 32 bits in a buffer.
struct min16int : __Scalar {}

/// An unsigned integer of at least 16 bits. It takes 32 bits in a buffer.
struct min16uint : __Scalar {}

/// A float of at least 10 bits. DXC treats it as `min16float`.
struct min10float : __Scalar {}

/// A signed integer of at least 12 bits. DXC treats it as `min16int`.
struct min12int : __Scalar {}
