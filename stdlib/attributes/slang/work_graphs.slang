__anyCase enum NodeLaunchMode : LaunchMode {}

attribute_syntax [NodeID(name: string, arrayIndex: uint = 0)] : NodeIDAttribute;

// Slang keeps work graphs in a module of their own.
__module("workgraph")
__repeats(error)
extension IWorkGraphAttribute {}

__attributeTarget(FuncDecl, ParamDecl)
extension MaxRecordsAttribute {}

__attributeTarget(ParamDecl)
extension NodeArraySizeAttribute {}

__attributeTarget(NodeOutputArrayParam)
__misplaced(on(ParamDecl) && stage != node ? warning : error)
extension AllowSparseNodesAttribute {}
