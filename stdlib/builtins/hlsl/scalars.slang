// The types of minimum precision, which hardware may compute in more bits.

/// A float of at least 16 bits. It takes 32 bits in a buffer.
struct min16float {}

/// A signed integer of at least 16 bits. It takes 32 bits in a buffer.
struct min16int {}

/// An unsigned integer of at least 16 bits. It takes 32 bits in a buffer.
struct min16uint {}

/// A float of at least 10 bits. DXC treats it as `min16float`.
struct min10float {}

/// A signed integer of at least 12 bits. DXC treats it as `min16int`.
struct min12int {}
