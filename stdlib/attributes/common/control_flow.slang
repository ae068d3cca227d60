/// Advice on how to compile a statement. DXC never counts its arguments, and only warns when it is misplaced.
__misplaced(hlsl ? warning : error)
__surplus(hlsl ? warning : error)
attribute_interface IStatementHint {}

/// Unrolls the loop, fully or up to `count` times.
__attributeTarget(LoopStmt)
__surplus(warning)
__unchecked(when: slang)
__linkTime
__leadingName(when: hlsl)
__conflicts(LoopAttribute, FastOptAttribute, severity: hlsl ? error : warning)
__differs("DXC unrolls the loop itself. Slang only passes the hint on; `[ForceUnroll]` makes it unroll.")
attribute_syntax [unroll(count: uint = 0)] : UnrollAttribute;

/// Keeps the loop a loop, instead of unrolling it.
__attributeTarget(LoopStmt)
attribute_syntax [loop] : LoopAttribute;

/// Spends less compile time on the loop, which is then not unrolled.
__attributeTarget(LoopStmt)
attribute_syntax [fastopt] : FastOptAttribute;

/// Lets the loop's exit depend on a value read from a UAV. Only FXC needs it.
__attributeTarget(LoopStmt)
attribute_syntax [allow_uav_condition] : AllowUAVConditionAttribute;

/// Asks for a real branch, so that only the side that is taken runs.
__attributeTarget(IfStmt, SwitchStmt)
__conflicts(FlattenAttribute, severity: dxil ? error : warning)
attribute_syntax [branch] : BranchAttribute;

/// Asks for every side to run, and for the result to be selected afterwards.
__differs("DXC also takes it on `switch`.")
attribute_syntax [flatten] : FlattenAttribute;

/// Asks for a real `switch` in the generated code, instead of a chain of tests.
__attributeTarget(SwitchStmt)
attribute_syntax [forcecase] : ForceCaseAttribute;

/// Asks for each case to become a subroutine.
__attributeTarget(SwitchStmt)
attribute_syntax [call] : CallAttribute;

attribute_class UnrollAttribute : IStatementHint {}
attribute_class LoopAttribute : IStatementHint {}
attribute_class FastOptAttribute : IStatementHint {}
attribute_class AllowUAVConditionAttribute : IStatementHint {}
attribute_class BranchAttribute : IStatementHint {}
__attributeTarget(IfStmt) attribute_class FlattenAttribute : IStatementHint {}
attribute_class ForceCaseAttribute : IStatementHint {}
attribute_class CallAttribute : IStatementHint {}
