enum NodeLaunchMode : LaunchMode {}

__misplaced(on(Stmt) ? error : warning)
attribute_syntax [NodeId(name: string, arrayIndex: uint = 0)] : NodeIDAttribute;

/// Gives this node a read-only copy of every record that the named node receives.
attribute_syntax [NodeShareInputOf(name: string, arrayIndex: uint = 0)] : NodeShareInputOfAttribute;

/// Picks the node's entry in the table of local root arguments.
attribute_syntax [NodeLocalRootArgumentsTableIndex(index: uint)] : NodeLocalRootArgumentsTableIndexAttribute;

/// Sets how many times in a row the node may send records to itself.
__range(depth, 0, 32, severity: error)
attribute_syntax [NodeMaxRecursionDepth(depth: int)] : NodeMaxRecursionDepthAttribute;

/// Lets the groups that share a record of this type call `FinishedCrossGroupSharing`.
__attributeTarget(StructDecl, ClassDecl)
__misplaced(on(Stmt) ? error : warning)
__noParentheses
attribute_syntax [NodeTrackRWInputSharing] : NodeTrackRWInputSharingAttribute;

attribute_class NodeTrackRWInputSharingAttribute : IWorkGraphAttribute
{
    verify(unsharedInputs == 0, code: "attribute-target", severity: error, at: unsharedInputs,
        message: "`{targetName}` has `{attributeName}`, so it can only come in as `RWDispatchNodeInputRecord`");
}

/// DXC only looks for these on the parameters of a node, and lets them pass on other declarations.
__misplaced(on(Stmt) || (on(ParamDecl) && stage == node) ? error : warning)
attribute_interface INodeParameterAttribute : IWorkGraphAttribute {}

/// Counts this output's records against the budget of the output parameter `output`.
__attributeTarget(NodeOutputParam)
__oneOf(output, otherNodeOutputs, severity: stage == node || output == targetName ? error : warning)
__conflicts(MaxRecordsAttribute, severity: error)
__repeats(identical ? hint : error)
attribute_syntax [MaxRecordsSharedWith(output: Word)] : MaxRecordsSharedWithAttribute;

/// Lets an array of outputs lead to any number of nodes, with gaps.
__attributeTarget(NodeOutputArrayParam)
__noParentheses
attribute_syntax [UnboundedSparseNodes] : UnboundedSparseNodesAttribute;

__attributeTarget(NodeOutputParam, NodeInputParam)
__repeats(identical ? hint : error)
extension MaxRecordsAttribute : INodeParameterAttribute
{
    verify(stage != node || !on(NodeInputParam) || launch() == "coalescing",
        code: "attribute-conflict", severity: error, fix: remove,
        message: "only the input of a coalescing node takes `{attributeName}`, and this is a {launch()} node");
}

__attributeTarget(NodeOutputArrayParam)
extension NodeArraySizeAttribute : INodeParameterAttribute
{
    verify(!has(UnboundedSparseNodesAttribute) || count == -1 || count == 0xFFFFFFFF,
        code: "attribute-conflict", severity: stage == node ? error : warning, fix: remove,
        message: "an array of {count} nodes cannot also be `UnboundedSparseNodes`");
}

__attributeTarget(NodeOutputParam)
extension AllowSparseNodesAttribute : INodeParameterAttribute {}

attribute_class NodeShareInputOfAttribute : INodeAttribute {}
attribute_class NodeLocalRootArgumentsTableIndexAttribute : INodeAttribute {}
attribute_class NodeMaxRecursionDepthAttribute : INodeAttribute {}
attribute_class MaxRecordsSharedWithAttribute : INodeParameterAttribute {}
attribute_class UnboundedSparseNodesAttribute : INodeParameterAttribute {}

/// What a node may receive depends on how it is launched.
attribute_interface INodeSignature
{
    bool launches(string mode) { return stage == node && compiled && launch() == mode; }

    verify(parametersOfType("*ThreadNodeInput*", "*GroupNodeInput*", "EmptyNodeInput") == 0,
        when: launches("broadcasting"), code: "attribute-conflict", severity: error,
        at: parametersOfType("*ThreadNodeInput*", "*GroupNodeInput*", "EmptyNodeInput"),
        message: "a broadcasting node takes a `DispatchNodeInputRecord`; change this type, or the `[NodeLaunch]`");

    verify(parametersOfType("*ThreadNodeInput*", "*DispatchNodeInput*") == 0,
        when: launches("coalescing"), code: "attribute-conflict", severity: error,
        at: parametersOfType("*ThreadNodeInput*", "*DispatchNodeInput*"),
        message: "a coalescing node takes `GroupNodeInputRecords` or an `EmptyNodeInput`");

    verify(parametersOfType("*DispatchNodeInput*", "*GroupNodeInput*", "EmptyNodeInput") == 0,
        when: launches("thread"), code: "attribute-conflict", severity: error,
        at: parametersOfType("*DispatchNodeInput*", "*GroupNodeInput*", "EmptyNodeInput"),
        message: "a thread node takes a `ThreadNodeInputRecord`");

    verify(parametersWithSemantic("SV_DispatchThreadID", "SV_GroupID") == 0,
        when: launches("coalescing") || launches("thread"), code: "attribute-conflict", severity: error,
        at: parametersWithSemantic("SV_DispatchThreadID", "SV_GroupID"),
        message: "a {launch()} node has no grid of groups, so it cannot take this system value");

    verify(parametersWithSemantic("SV_GroupThreadID", "SV_GroupIndex") == 0,
        when: launches("thread"), code: "attribute-conflict", severity: error,
        at: parametersWithSemantic("SV_GroupThreadID", "SV_GroupIndex"),
        message: "a thread node runs in no group, so it cannot take this system value");
}

extension EntryPointAttribute : INodeSignature {}
