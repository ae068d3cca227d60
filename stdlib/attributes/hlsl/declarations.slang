// To DXC, a `cbuffer` is not a variable.
__noun("a `cbuffer` or `tbuffer`", "`cbuffer` and `tbuffer` blocks") struct BufferDecl : Decl {}

__attributeTarget(IfStmt, SwitchStmt)
extension FlattenAttribute {}

/// An attribute that DXC inherits from C++. On the wrong declaration, it only draws a warning.
__misplaced(on(Stmt) ? error : warning)
attribute_interface ICppAttribute {}

/// Keeps the function out of line in a library.
__attributeTarget(FuncDecl)
attribute_syntax [noinline] : NoInlineAttribute;

/// Warns when a caller ignores the result of this function, or a result of this type.
__attributeTarget(FuncDecl, StructDecl, ClassDecl)
__noParentheses
attribute_class NoDiscardAttribute : ICppAttribute
{
    verify(typeKind != "void", code: "attribute-target", fix: remove,
        message: "`{targetName}` returns `void`, so it has no result to discard");
}

attribute_syntax [nodiscard] : NoDiscardAttribute;
__internal attribute_syntax [clang::warn_unused_result] : NoDiscardAttribute;

/// Silences the warning that an `out` parameter is never written.
__attributeTarget(ParamDecl)
__noParentheses
attribute_syntax [maybe_unused] : MaybeUnusedAttribute;

/// Warns wherever the declaration is used.
__attributeTarget(Decl)
__noParentheses
__standardArguments
attribute_syntax [deprecated(message: string = "")] : DeprecatedAttribute;

attribute_class DeprecatedAttribute
{
    verify(false, code: "unknown-attribute", message: "`{attributeName}` is a C++ extension, and DXC warns about it");
}

/// Says that the function never returns.
__attributeTarget(FuncDecl)
__noParentheses
attribute_syntax [noreturn] : NoReturnAttribute;

/// Attaches the pair `name` and `value` to the function in the generated code, for tools to read.
__attributeTarget(FuncDecl)
__repeats(identical ? hint : none)
attribute_syntax [experimental(name: string, value: string)] : ExperimentalAttribute;

attribute_class NoInlineAttribute : ICppAttribute {}
attribute_class MaybeUnusedAttribute : ICppAttribute {}
