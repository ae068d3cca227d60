// Operations across the lanes of a wave or of a 2x2 quad. They need shader model 6.0, unless they say otherwise.

/// The number of lanes in a wave, active or not.
uint WaveGetLaneCount();

/// This lane's index in its wave.
uint WaveGetLaneIndex();

/// True only in the active lane with the lowest index.
bool WaveIsFirstLane();

/// True if the condition holds in every active lane.
bool WaveActiveAllTrue(bool condition);

/// True if the condition holds in some active lane.
bool WaveActiveAnyTrue(bool condition);

/// A 128-bit mask of the active lanes in which the condition holds.
uint4 WaveActiveBallot(bool condition);

/// The number of active lanes in which the condition holds.
uint WaveActiveCountBits(bool condition);

/// The number of active lanes before this one in which the condition holds.
uint WavePrefixCountBits(bool condition);

/// The value in the given lane, which must be active.
T WaveReadLaneAt<T>(T value, uint lane);

/// The value in the active lane with the lowest index.
T WaveReadLaneFirst<T>(T value);

/// A mask of the active lanes that hold the same value as this one. Shader model 6.5.
uint4 WaveMatch<T>(T value);

/// The sum of the value over all active lanes.
T WaveActiveSum<T>(T value);

/// The product of the value over all active lanes.
T WaveActiveProduct<T>(T value);

/// The bitwise and of the value over all active lanes.
T WaveActiveBitAnd<T>(T value);

/// The bitwise or of the value over all active lanes.
T WaveActiveBitOr<T>(T value);

/// The bitwise exclusive or of the value over all active lanes.
T WaveActiveBitXor<T>(T value);

/// The minimum of the value over all active lanes.
T WaveActiveMin<T>(T value);

/// The maximum of the value over all active lanes.
T WaveActiveMax<T>(T value);

/// The sum of the value over the active lanes before this one.
T WavePrefixSum<T>(T value);

/// The product of the value over the active lanes before this one.
T WavePrefixProduct<T>(T value);

/// The sum of the value over the lanes in `mask` before this one. Shader model 6.5.
T WaveMultiPrefixSum<T>(T value, uint4 mask);

/// The product of the value over the lanes in `mask` before this one. Shader model 6.5.
T WaveMultiPrefixProduct<T>(T value, uint4 mask);

/// The bitwise and of the value over the lanes in `mask` before this one. Shader model 6.5.
T WaveMultiPrefixBitAnd<T>(T value, uint4 mask);

/// The bitwise or of the value over the lanes in `mask` before this one. Shader model 6.5.
T WaveMultiPrefixBitOr<T>(T value, uint4 mask);

/// The bitwise exclusive or of the value over the lanes in `mask` before this one. Shader model 6.5.
T WaveMultiPrefixBitXor<T>(T value, uint4 mask);

/// The number of lanes in `mask` before this one in which the condition holds. Shader model 6.5.
uint WaveMultiPrefixCountBits(bool condition, uint4 mask);

/// The value in the opposite corner of the 2x2 quad.
T QuadReadAcrossDiagonal<T>(T value);

/// The value in the other lane of the quad's row.
T QuadReadAcrossX<T>(T value);

/// The value in the other lane of the quad's column.
T QuadReadAcrossY<T>(T value);

/// The value in lane 0 to 3 of the quad, counted in reading order.
T QuadReadLaneAt<T>(T value, uint quadLane);

/// True if the condition holds in all four lanes of the quad. Shader model 6.7.
bool QuadAll(bool condition);

/// True if the condition holds in some lane of the quad. Shader model 6.7.
bool QuadAny(bool condition);
