__attributeTarget(FunctionDeclBase)
__needsBoundedLoops
attribute_interface IDifferentiableFunction {}

/// Lets `fwd_diff` and `bwd_diff` differentiate the function, up to `order` times if that is given.
__surplus(warning)
attribute_class BackwardDifferentiableAttribute : IDifferentiableFunction {}

attribute_syntax [Differentiable(order: uint = 0)] : BackwardDifferentiableAttribute;
attribute_syntax [BackwardDifferentiable(order: uint = 0)] : BackwardDifferentiableAttribute;

/// Lets `fwd_diff`, but not `bwd_diff`, differentiate the function.
attribute_syntax [ForwardDifferentiable] : ForwardDifferentiableAttribute;

attribute_class ForwardDifferentiableAttribute : IDifferentiableFunction {}

/// Lets differentiable code call the function, and takes its derivative to be zero.
__attributeTarget(DeclBase)
attribute_syntax [TreatAsDifferentiable] : TreatAsDifferentiableAttribute;

attribute_class TreatAsDifferentiableAttribute
{
    verify(!on(FuncDecl) || !inside(InterfaceDecl) || initialized, code: "attribute-target", severity: error,
        fix: remove, message: "`{attributeName}` applies to a function with a body, not to a requirement");
}

/// Lets each type that conforms decide whether it meets this requirement with a differentiable method.
__attributeTarget(DeclBase)
attribute_syntax [MaybeDifferentiable] : MaybeDifferentiableAttribute;

attribute_class MaybeDifferentiableAttribute
{
    verify(!on(CallableDecl) || on(AccessorDecl) || inside(InterfaceDecl),
        code: "attribute-target", severity: error, fix: remove,
        message: "`{attributeName}` applies to the requirements of an interface");
}

/// Gives the function a forward derivative that is always zero.
__attributeTarget(DeclBase)
attribute_syntax [HasTrivialForwardDerivative] : HasTrivialForwardDerivativeAttribute;

/// Leaves `this` out of the method's derivatives.
__attributeTarget(FunctionDeclBase)
attribute_syntax [NoDiffThis] : NoDiffThisAttribute;

/// Pairs a field with `member`, its counterpart in the type's `Differential`.
__attributeTarget(Field)
__surplus(warning)
attribute_syntax [DerivativeMember(member: Expression)] : DerivativeMemberAttribute;

enum SideEffectBehavior
{
    /// Warn if the function has side effects, which would then happen twice.
    Warn,
    /// Let side effects happen twice.
    Allow,
}

/// Runs the function again in the backward pass, instead of storing its result.
__attributeTarget(FunctionDeclBase)
__surplus(warning)
__conflicts(PreferCheckpointAttribute)
attribute_syntax [PreferRecompute(behavior: SideEffectBehavior = SideEffectBehavior.Warn)] : PreferRecomputeAttribute;

/// Stores the function's result for the backward pass, instead of running it again.
__attributeTarget(FunctionDeclBase)
attribute_syntax [PreferCheckpoint] : PreferCheckpointAttribute;

/// Ties two functions together, so that one stands in for the other when it is differentiated.
__attributeTarget(FunctionDeclBase)
__surplus(warning)
attribute_interface IDerivativeLink
{
    param function: Function;

    /// Why the signatures do not go together, or "".
    string mismatch();

    verify(mismatch() == "", severity: error, at: function, message: "{mismatch()}");
}

/// Uses `function` as this function's forward derivative.
attribute_syntax [ForwardDerivative(function: Function)] : ForwardDerivativeAttribute;

/// Uses `function` as this function's backward derivative.
attribute_syntax [BackwardDerivative(function: Function)] : BackwardDerivativeAttribute;

/// Differentiates `function` in place of this function.
attribute_syntax [PrimalSubstitute(function: Function)] : PrimalSubstituteAttribute;

/// Makes this function the forward derivative of `function`.
__repeats(identical ? hint : none)
attribute_syntax [ForwardDerivativeOf(function: Function)] : ForwardDerivativeOfAttribute;

/// Makes this function the backward derivative of `function`.
__repeats(identical ? hint : none)
attribute_syntax [BackwardDerivativeOf(function: Function)] : BackwardDerivativeOfAttribute;

/// Differentiates this function in place of `function`.
__repeats(identical ? hint : none)
attribute_syntax [PrimalSubstituteOf(function: Function)] : PrimalSubstituteOfAttribute;

attribute_class ForwardDerivativeAttribute : IDerivativeLink
{
    string mismatch() { return derivativeMismatch(forward, target, function); }
}

attribute_class BackwardDerivativeAttribute : IDerivativeLink
{
    string mismatch() { return derivativeMismatch(backward, target, function); }
}

attribute_class PrimalSubstituteAttribute : IDerivativeLink
{
    string mismatch() { return derivativeMismatch(primal, target, function); }
}

attribute_class ForwardDerivativeOfAttribute : IDerivativeLink
{
    string mismatch() { return derivativeMismatch(forward, function, target); }
}

attribute_class BackwardDerivativeOfAttribute : IDerivativeLink
{
    string mismatch() { return derivativeMismatch(backward, function, target); }
}

attribute_class PrimalSubstituteOfAttribute : IDerivativeLink
{
    string mismatch() { return derivativeMismatch(primal, function, target); }
}
