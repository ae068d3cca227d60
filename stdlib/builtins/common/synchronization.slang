// Barriers, and atomic operations on group-shared variables and on the elements of writable resources.

/// Waits until this thread's accesses to device and group-shared memory are complete. It does not wait for other
/// threads.
void AllMemoryBarrier();

/// Waits until every thread of the group has reached this call and completed its accesses to device and group-shared
/// memory.
void AllMemoryBarrierWithGroupSync();

/// Waits until this thread's accesses to device memory are complete. It does not wait for other threads.
void DeviceMemoryBarrier();

/// Waits until every thread of the group has reached this call and completed its accesses to device memory.
void DeviceMemoryBarrierWithGroupSync();

/// Waits until this thread's accesses to group-shared memory are complete. It does not wait for other threads.
void GroupMemoryBarrier();

/// Waits until every thread of the group has reached this call and completed its accesses to group-shared memory.
void GroupMemoryBarrierWithGroupSync();

/// Atomically adds `value` to `dest`. `original` receives the old value.
void InterlockedAdd<T>(__ref T dest, T value);
void InterlockedAdd<T>(__ref T dest, T value, out T original);

/// Atomically ands `value` into `dest`, bit by bit. `original` receives the old value.
void InterlockedAnd<T>(__ref T dest, T value);
void InterlockedAnd<T>(__ref T dest, T value, out T original);

/// Atomically raises `dest` to at least `value`. `original` receives the old value.
void InterlockedMax<T>(__ref T dest, T value);
void InterlockedMax<T>(__ref T dest, T value, out T original);

/// Atomically lowers `dest` to at most `value`. `original` receives the old value.
void InterlockedMin<T>(__ref T dest, T value);
void InterlockedMin<T>(__ref T dest, T value, out T original);

/// Atomically ors `value` into `dest`, bit by bit. `original` receives the old value.
void InterlockedOr<T>(__ref T dest, T value);
void InterlockedOr<T>(__ref T dest, T value, out T original);

/// Atomically flips the bits of `dest` that are set in `value`. `original` receives the old value.
void InterlockedXor<T>(__ref T dest, T value);
void InterlockedXor<T>(__ref T dest, T value, out T original);

/// Atomically replaces `dest`. `original` receives the old value.
void InterlockedExchange<T>(__ref T dest, T value, out T original);

/// Atomically replaces `dest`, if it equals `compare`.
void InterlockedCompareStore<T>(__ref T dest, T compare, T value);

/// Atomically replaces `dest`, if it equals `compare`. `original` always receives the old value.
void InterlockedCompareExchange<T>(__ref T dest, T compare, T value, out T original);

/// Atomically replaces `dest`, if it has the same bits as `compare`. Shader model 6.6.
void InterlockedCompareStoreFloatBitwise(__ref float dest, float compare, float value);

/// Atomically replaces `dest`, if it has the same bits as `compare`. `original` always receives the old value. Shader
/// model 6.6.
void InterlockedCompareExchangeFloatBitwise(__ref float dest, float compare, float value, out float original);
