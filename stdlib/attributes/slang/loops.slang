/// Makes Slang itself unroll the loop, which may run at most `count` times if that is given.
__attributeTarget(LoopStmt)
__surplus(warning)
__boundsLoop
__conflicts(LoopAttribute)
attribute_syntax [ForceUnroll(count: uint = 0)] : ForceUnrollAttribute;

/// Promises that the loop runs at most `count` times, so that backward differentiation can store each pass.
__attributeTarget(LoopStmt)
__surplus(warning)
__linkTime
__boundsLoop
__example(16)
attribute_syntax [MaxIters(count: uint)] : MaxItersAttribute;
