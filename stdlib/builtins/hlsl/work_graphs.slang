// The inputs and outputs of work graph nodes. They need shader model 6.8.

/// One record that can only be read.
struct __Record<T>
{
    /// The record.
    T Get();
}

/// One record that can be written.
struct __WritableRecord<T>
{
    /// The record, which can be written.
    __returns_ref T Get();
}

/// Several records that can be written.
struct __WritableRecords<T> : __WritableElements<T>
{
    /// The record with this index, which can be written.
    __returns_ref T Get(uint index = 0);
}

/// Records on their way to another node.
struct __OutputRecords<T> : __WritableRecords<T>
{
    /// Sends the records. Every thread of the group must call it.
    void OutputComplete();
}

/// The read-only input of a broadcasting node, which all its groups share.
struct DispatchNodeInputRecord<T> : __Record<T> {}

/// The writable input of a broadcasting node, which all its groups share.
struct RWDispatchNodeInputRecord<T> : __WritableRecord<T>
{
    /// True only in the last group to call it. T needs `[NodeTrackRWInputSharing]`.
    bool FinishedCrossGroupSharing();
}

/// The read-only inputs of a coalescing node.
struct GroupNodeInputRecords<T> : __Elements<T>
{
    /// The number of records that this group received.
    uint Count();

    /// The record with this index.
    T Get(uint index = 0);
}

/// The writable inputs of a coalescing node.
struct RWGroupNodeInputRecords<T> : __WritableRecords<T>
{
    /// The number of records that this group received.
    uint Count();
}

/// The read-only input of a thread launch node.
struct ThreadNodeInputRecord<T> : __Record<T> {}

/// The writable input of a thread launch node.
struct RWThreadNodeInputRecord<T> : __WritableRecord<T> {}

/// The input of a coalescing node whose records hold no data.
struct EmptyNodeInput
{
    /// The number of records that this group received.
    uint Count();
}

/// Output records that belong to one thread.
struct ThreadNodeOutputRecords<T> : __OutputRecords<T> {}

/// Output records that the thread group shares.
struct GroupNodeOutputRecords<T> : __OutputRecords<T> {}

/// A connection to another node.
struct __Edge
{
    /// True if the graph has a node at the other end.
    bool IsValid();
}

/// A connection to a node that takes records of type T.
struct NodeOutput<T> : __Edge
{
    /// Allocates records for this thread. Every thread of the group must call it, if only with 0.
    ThreadNodeOutputRecords<T> GetThreadNodeOutputRecords(uint count);

    /// Allocates records for the whole group. Every thread must call it with the same count.
    GroupNodeOutputRecords<T> GetGroupNodeOutputRecords(uint count);
}

/// A connection to a node whose records hold no data.
struct EmptyNodeOutput : __Edge
{
    /// Sends this many empty records from this thread.
    void ThreadIncrementOutputCount(uint count);

    /// Sends this many empty records from the whole group.
    void GroupIncrementOutputCount(uint count);
}

/// Connections to an array of nodes that take records of type T.
struct NodeOutputArray<T> : __Elements<NodeOutput<T>> {}

/// Connections to an array of nodes whose records hold no data.
struct EmptyNodeOutputArray : __Elements<EmptyNodeOutput> {}

/// How many more times this node may send records to itself.
uint GetRemainingRecursionLevels();

/// The system-value semantics, with the stages that read and write them.
namespace __semantics
{
    /// Marks the field of a record that says how many groups a broadcasting node launches.
    __input(node) uint3 SV_DispatchGrid;
}
