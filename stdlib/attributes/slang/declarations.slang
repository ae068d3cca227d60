/// Lets the method change the value that it is called on.
__attributeTarget(Method, AccessorDecl, ConstructorDecl)
__misplaced(on(FunctionDeclBase) ? warning : error)
__conflicts(NonmutatingAttribute)
attribute_syntax [mutating] : MutatingAttribute;

/// Says that a setter leaves the value that it is called on as it is, so that it works on constants.
__attributeTarget(AccessorDecl)
attribute_syntax [nonmutating] : NonmutatingAttribute;

/// Makes it an error to ignore the function's result.
__attributeTarget(FunctionDeclBase)
attribute_syntax [NoDiscard] : NoDiscardAttribute;

attribute_class NoDiscardAttribute
{
    verify(!on(FuncDecl) || typeKind != "void", code: "attribute-target", severity: error, at: target, fix: remove,
        message: "`{targetName}` returns `void`, so it has no result to discard");
}

/// Makes Slang itself inline every call of the function.
__attributeTarget(FunctionDeclBase)
__conflicts(NoInlineAttribute)
attribute_syntax [ForceInline] : ForceInlineAttribute;

/// Asks the compiler that reads Slang's output not to inline the function.
__attributeTarget(FunctionDeclBase)
attribute_syntax [noinline] : NoInlineAttribute;

/// Keeps a function with `__ref` parameters from being inlined for that reason alone.
__attributeTarget(FuncDecl)
attribute_syntax [noRefInline] : NoRefInlineAttribute;

/// Tells the uniformity analysis that the result may differ between threads.
__attributeTarget(FunctionDeclBase)
attribute_syntax [NonUniformReturn] : NonDynamicUniformAttribute;

/// Warns with `message` wherever the declaration is used.
__attributeTarget(DeclBase)
__surplus(warning)
attribute_syntax [deprecated(message: string)] : DeprecatedAttribute;

/// Makes each use an error, with `message`, in modules of `languageVersion` or later.
__attributeTarget(DeclBase)
__surplus(warning)
__range(languageVersion, -1, 9999, severity: error)
__example(2026, "message")
attribute_syntax [RemovedSince(languageVersion: int, message: string)] : RemovedSinceAttribute;

/// Keeps other modules from deriving from this type or conforming to this interface.
__attributeTarget(AggTypeDecl)
__conflicts(OpenAttribute)
attribute_syntax [sealed] : SealedAttribute;

/// Lets other modules derive from this type.
__attributeTarget(AggTypeDecl)
attribute_syntax [open] : OpenAttribute;

/// Sets how many bytes a value of this interface has for the conforming type that it holds.
__attributeTarget(InterfaceDecl)
__surplus(warning)
__range(size, 0, 32767, severity: size < 0 ? warning : error)
__example(16)
attribute_syntax [anyValueSize(size: int)] : AnyValueSizeAttribute;

/// Requires every use of the interface to be specialized, so that none is dispatched at run time.
__attributeTarget(InterfaceDecl)
attribute_syntax [Specialize] : SpecializeAttribute;

/// Makes the enum's cases visible without its name.
__attributeTarget(EnumDecl)
attribute_syntax [UnscopedEnum] : UnscopedEnumAttribute;

attribute_class UnscopedEnumAttribute
{
    verify(!hasModifier("class"), code: "attribute-conflict", severity: error, fix: remove,
        message: "an `enum class` is always scoped");
}

/// Numbers the enum's cases 1, 2, 4, 8 and so on.
__attributeTarget(EnumDecl)
attribute_syntax [Flags] : FlagsAttribute;

/// What a user attribute may stand on.
enum _AttributeTargets
{
    /// Structs, but not classes, enums or interfaces.
    Struct = StructDecl,
    /// Global variables, locals and fields.
    Var = VarDecl,
    /// Functions and methods, but not constructors or accessors.
    Function = FuncDecl,
    /// Parameters.
    Param = ParamDecl,
}

/// Turns `struct NameAttribute` into the attribute `[Name]`, whose arguments are its fields.
/// Repeat it to allow several targets.
__attributeTarget(StructDecl)
__declaresAttribute(kind)
__repeats(identical ? hint : none)
attribute_syntax [__AttributeUsage(kind: _AttributeTargets)] : AttributeUsageAttribute;

attribute_class AttributeUsageAttribute
{
    verify(!generic, code: "attribute-target", severity: error, message: "a generic struct cannot be an attribute");
}

/// The class of every attribute that a struct declares. Reflection lists them all, so they may repeat.
__repeats(none)
attribute_class UserDefinedAttribute {}

/// Turns a warning off for this declaration and all inside it.
__attributeTarget(Decl)
__surplus(warning)
__repeats(identical ? hint : none)
__oneOf(diagnostic, DiagnosticName, severity: error)
attribute_syntax [allow(diagnostic: string)] : AllowAttribute;

/// States what the declaration needs of the target and stage: all of `capabilities`. Repeat it to give alternatives.
__attributeTarget(Decl)
__variadic
__repeats(identical ? hint : none)
__oneOf(capabilities, Capability, severity: error)
__example("sm_6_0")
attribute_syntax [require(capabilities: Word)] : RequireCapabilityAttribute;

attribute_class RequireCapabilityAttribute
{
    verify(countOf(capabilities, CompileTarget) <= 1 && countOf(capabilities, StageName) <= 1, severity: error,
        message: "no compile has two targets or two stages: give each its own `[{attributeName}]`");
    verify(countOf(capabilities, InternalCapability) == 0,
        message: "a capability whose name starts with `_` is internal to Slang, and may change");
}
