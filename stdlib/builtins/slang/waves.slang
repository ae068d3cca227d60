// The wave operations that only Slang has.

/// True if the value is the same in all active lanes.
bool WaveActiveAllEqual<T>(T value);

/// The number of waves in the thread group.
uint WaveGetNumWaves();

/// The index of this wave in the thread group.
uint WaveGetWaveIndex();

/// A 128-bit mask of the active lanes.
uint4 WaveGetActiveMulti();

/// A 128-bit mask of the lanes that run together with this one.
uint4 WaveGetConvergedMulti();

/// A mask of this lane alone.
uint4 WaveGetLaneEqMask();

/// A mask of this lane and those after it.
uint4 WaveGetLaneGeMask();

/// A mask of the lanes after this one.
uint4 WaveGetLaneGtMask();

/// A mask of this lane and those before it.
uint4 WaveGetLaneLeMask();

/// A mask of the lanes before this one.
uint4 WaveGetLaneLtMask();

/// The value in a lane whose index is a compile-time constant.
T WaveBroadcastLaneAt<T>(T value, int lane);

/// The value in a lane whose index may differ from lane to lane.
T WaveShuffle<T>(T value, int lane);

/// The value in the lane `delta` further on, wrapping around the wave.
T WaveRotate<T>(T value, uint delta);

/// The value in the lane `delta` further on, wrapping around within each cluster.
T WaveClusteredRotate<T>(T value, uint delta, uint clusterSize);

/// Waits until the wave's lanes have reached this call and completed their memory accesses.
void AllMemoryBarrierWithWaveSync();

/// Waits until the wave's lanes have reached this call and completed their group-shared accesses.
void GroupMemoryBarrierWithWaveSync();

/// The bitwise and of the value over the active lanes before this one.
T WavePrefixBitAnd<T>(T value);

/// The bitwise or of the value over the active lanes before this one.
T WavePrefixBitOr<T>(T value);

/// The bitwise exclusive or of the value over the active lanes before this one.
T WavePrefixBitXor<T>(T value);

/// The minimum of the value over the active lanes before this one.
T WavePrefixMin<T>(T value);

/// The maximum of the value over the active lanes before this one.
T WavePrefixMax<T>(T value);

/// The sum of the value over the lanes in `mask`.
T WaveMultiSum<T>(T value, uint4 mask);

/// The product of the value over the lanes in `mask`.
T WaveMultiProduct<T>(T value, uint4 mask);

/// The bitwise and of the value over the lanes in `mask`.
T WaveMultiBitAnd<T>(T value, uint4 mask);

/// The bitwise or of the value over the lanes in `mask`.
T WaveMultiBitOr<T>(T value, uint4 mask);

/// The bitwise exclusive or of the value over the lanes in `mask`.
T WaveMultiBitXor<T>(T value, uint4 mask);

/// The minimum of the value over the lanes in `mask`.
T WaveMultiMin<T>(T value, uint4 mask);

/// The maximum of the value over the lanes in `mask`.
T WaveMultiMax<T>(T value, uint4 mask);

/// The sum of the value over the lanes in `mask` before this one.
T WaveMultiPrefixExclusiveSum<T>(T value, uint4 mask);

/// The product of the value over the lanes in `mask` before this one.
T WaveMultiPrefixExclusiveProduct<T>(T value, uint4 mask);

/// The bitwise and of the value over the lanes in `mask` before this one.
T WaveMultiPrefixExclusiveBitAnd<T>(T value, uint4 mask);

/// The bitwise or of the value over the lanes in `mask` before this one.
T WaveMultiPrefixExclusiveBitOr<T>(T value, uint4 mask);

/// The bitwise exclusive or of the value over the lanes in `mask` before this one.
T WaveMultiPrefixExclusiveBitXor<T>(T value, uint4 mask);

/// The minimum of the value over the lanes in `mask` before this one.
T WaveMultiPrefixExclusiveMin<T>(T value, uint4 mask);

/// The maximum of the value over the lanes in `mask` before this one.
T WaveMultiPrefixExclusiveMax<T>(T value, uint4 mask);

/// The sum of the value over the lanes in `mask` up to and including this one.
T WaveMultiPrefixInclusiveSum<T>(T value, uint4 mask);

/// The product of the value over the lanes in `mask` up to and including this one.
T WaveMultiPrefixInclusiveProduct<T>(T value, uint4 mask);

/// The bitwise and of the value over the lanes in `mask` up to and including this one.
T WaveMultiPrefixInclusiveBitAnd<T>(T value, uint4 mask);

/// The bitwise or of the value over the lanes in `mask` up to and including this one.
T WaveMultiPrefixInclusiveBitOr<T>(T value, uint4 mask);

/// The bitwise exclusive or of the value over the lanes in `mask` up to and including this one.
T WaveMultiPrefixInclusiveBitXor<T>(T value, uint4 mask);

/// The minimum of the value over the lanes in `mask` up to and including this one.
T WaveMultiPrefixInclusiveMin<T>(T value, uint4 mask);

/// The maximum of the value over the lanes in `mask` up to and including this one.
T WaveMultiPrefixInclusiveMax<T>(T value, uint4 mask);

/// A set of up to 32 lanes, for the `WaveMask` functions, which name the lanes that take part.
typealias WaveMask = uint;

/// The active lanes.
WaveMask WaveGetActiveMask();

/// The lanes that run together with this one.
WaveMask WaveGetConvergedMask();

/// True only in the first lane of `mask`.
bool WaveMaskIsFirstLane(WaveMask mask);

/// True if the condition holds in every lane of `mask`.
bool WaveMaskAllTrue(WaveMask mask, bool condition);

/// True if the condition holds in some lane of `mask`.
bool WaveMaskAnyTrue(WaveMask mask, bool condition);

/// True if the value is the same in all lanes of `mask`.
bool WaveMaskAllEqual<T>(WaveMask mask, T value);

/// The lanes of `mask` in which the condition holds.
WaveMask WaveMaskBallot(WaveMask mask, bool condition);

/// The lanes of `mask` that hold the same value as this one.
WaveMask WaveMaskMatch<T>(WaveMask mask, T value);

/// The number of lanes of `mask` in which the condition holds.
uint WaveMaskCountBits(WaveMask mask, bool condition);

/// The number of lanes of `mask` before this one in which the condition holds.
uint WaveMaskPrefixCountBits(WaveMask mask, bool condition);

/// The value in the first lane of `mask`.
T WaveMaskReadLaneFirst<T>(WaveMask mask, T value);

/// The value in the given lane.
T WaveMaskReadLaneAt<T>(WaveMask mask, T value, int lane);

/// The value in a lane whose index is a compile-time constant.
T WaveMaskBroadcastLaneAt<T>(WaveMask mask, T value, int lane);

/// The value in a lane whose index may differ from lane to lane.
T WaveMaskShuffle<T>(WaveMask mask, T value, int lane);

/// The sum of the value over the lanes of `mask`.
T WaveMaskSum<T>(WaveMask mask, T value);

/// The product of the value over the lanes of `mask`.
T WaveMaskProduct<T>(WaveMask mask, T value);

/// The bitwise and of the value over the lanes of `mask`.
T WaveMaskBitAnd<T>(WaveMask mask, T value);

/// The bitwise or of the value over the lanes of `mask`.
T WaveMaskBitOr<T>(WaveMask mask, T value);

/// The bitwise exclusive or of the value over the lanes of `mask`.
T WaveMaskBitXor<T>(WaveMask mask, T value);

/// The minimum of the value over the lanes of `mask`.
T WaveMaskMin<T>(WaveMask mask, T value);

/// The maximum of the value over the lanes of `mask`.
T WaveMaskMax<T>(WaveMask mask, T value);

/// The sum of the value over the lanes of `mask` before this one.
T WaveMaskPrefixSum<T>(WaveMask mask, T value);

/// The product of the value over the lanes of `mask` before this one.
T WaveMaskPrefixProduct<T>(WaveMask mask, T value);

/// The bitwise and of the value over the lanes of `mask` before this one.
T WaveMaskPrefixBitAnd<T>(WaveMask mask, T value);

/// The bitwise or of the value over the lanes of `mask` before this one.
T WaveMaskPrefixBitOr<T>(WaveMask mask, T value);

/// The bitwise exclusive or of the value over the lanes of `mask` before this one.
T WaveMaskPrefixBitXor<T>(WaveMask mask, T value);

/// The minimum of the value over the lanes of `mask` before this one.
T WaveMaskPrefixMin<T>(WaveMask mask, T value);

/// The maximum of the value over the lanes of `mask` before this one.
T WaveMaskPrefixMax<T>(WaveMask mask, T value);
