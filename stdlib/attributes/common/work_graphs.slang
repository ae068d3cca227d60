enum LaunchMode
{
    /// Each input record launches a grid of thread groups.
    broadcasting,
    /// One thread group takes several input records.
    coalescing,
    /// One thread takes one input record.
    thread,
}

__since(6, 8, severity: none)
attribute_interface IWorkGraphAttribute {}

__stages(node, severity: hlsl && !inferred && on(FuncDecl) ? error : warning)
attribute_interface INodeAttribute : IWorkGraphAttribute, IEntryAttribute {}

__summary("{x} x {y} x {z} = {x * y * z} groups")
__repeats(hlsl ? warning : error)
__range(x, 1, 65535, severity: hlsl ? error : warning)
__range(y, 1, 65535, severity: hlsl ? error : warning)
__range(z, 1, 65535, severity: hlsl ? error : warning)
attribute_interface IDispatchGrid : INodeAttribute
{
    param x: int;
    param y: int;
    param z: int;

    verify(x * y * z < 1 << 24, severity: hlsl ? error : warning,
        message: "{x} x {y} x {z} is {x * y * z} groups, but a grid may have at most {(1 << 24) - 1}");

    verify(stage != node || launch() == "broadcasting", code: "attribute-conflict", severity: error, fix: remove,
        message: "`{attributeName}` applies to broadcasting nodes, not to {launch()} nodes");
}

/// Sets how input records launch the node's threads.
__requiredBy(node, when: slang, severity: error)
__oneOf(mode, NodeLaunchMode, severity: error)
attribute_syntax [NodeLaunch(mode: string)] : NodeLaunchAttribute;

/// Sets the grid of thread groups that each record of a broadcasting node launches.
__requiredBy(node, when: hlsl && launch() == "broadcasting" && !has(NodeMaxDispatchGridAttribute), severity: error)
__conflicts(NodeMaxDispatchGridAttribute, severity: slang || stage == node ? error : warning)
attribute_syntax [NodeDispatchGrid(x: int, y: int, z: int)] : NodeDispatchGridAttribute;

/// Sets the largest grid that a record may ask for in its `SV_DispatchGrid` field.
attribute_syntax [NodeMaxDispatchGrid(x: int, y: int, z: int)] : NodeMaxDispatchGridAttribute;

/// Lets the application send records to this node, even though other nodes do too.
attribute_syntax [NodeIsProgramEntry] : NodeIsProgramEntryAttribute;

/// Sets the most records that one thread group may put out here, or that a coalescing node takes at once.
__exactCase
attribute_syntax [MaxRecords(count: uint)] : MaxRecordsAttribute;

/// Sets how many nodes an array of outputs leads to.
__exactCase
attribute_syntax [NodeArraySize(count: uint)] : NodeArraySizeAttribute;

/// Lets the graph lack some of the nodes that this output leads to.
__noParentheses
attribute_syntax [AllowSparseNodes] : AllowSparseNodesAttribute;

/// Names the node, or the node that an output leads to. The default is the name of the function or parameter.
__attributeTarget(FuncDecl, ParamDecl)
attribute_class NodeIDAttribute : INodeAttribute {}

attribute_class NodeMaxDispatchGridAttribute : IDispatchGrid
{
    verify(slang || stage != node || launch() != "broadcasting" || inputHasSemantic("SV_DispatchGrid"),
        code: "attribute-missing", severity: error, at: target,
        message: "with `{attributeName}`, the input record of `{targetName}` needs an `SV_DispatchGrid` field");
}

attribute_class NodeLaunchAttribute : INodeAttribute {}
attribute_class NodeDispatchGridAttribute : IDispatchGrid {}
attribute_class NodeIsProgramEntryAttribute : INodeAttribute {}
attribute_class MaxRecordsAttribute : IWorkGraphAttribute {}
attribute_class NodeArraySizeAttribute : IWorkGraphAttribute {}
attribute_class AllowSparseNodesAttribute : IWorkGraphAttribute {}
