// What Slang's own library is written with. Users' code may use these too, but completion does not offer them.

/// Marks a module that can only be imported with `-experimental-feature`.
__internal __attributeTarget(ModuleDecl)
attribute_syntax [ExperimentalModule] : ExperimentalModuleAttribute;

/// Forbids copying values of the type.
__internal __attributeTarget(AggTypeDecl)
attribute_syntax [__NonCopyableType] : NonCopyableTypeAttribute;

/// Lets functions, as well as types, conform to the interface.
__internal __attributeTarget(InterfaceDecl)
attribute_syntax [__FunctionInterface] : FunctionInterfaceAttribute;

/// Promises that the function has no side effects.
__internal __attributeTarget(FunctionDeclBase)
attribute_syntax [__NoSideEffect] : NoSideEffectAttribute;

/// Promises that the function neither reads nor writes memory.
__internal __attributeTarget(FunctionDeclBase)
attribute_syntax [__readNone] : ReadNoneAttribute;

/// Passes `this` by a reference that cannot be written through.
__internal __attributeTarget(FunctionDeclBase)
attribute_syntax [constref] : ConstRefAttribute;

/// Passes `this` by its address.
__internal __attributeTarget(FunctionDeclBase)
attribute_syntax [__ref] : RefAttribute;

/// Inlines the function before any optimization runs.
__internal __attributeTarget(FunctionDeclBase)
attribute_syntax [__unsafeForceInlineEarly] : UnsafeForceInlineEarlyAttribute;

/// Settles a tie between overloads in favor of the higher `rank`.
__internal __attributeTarget(FunctionDeclBase) __surplus(warning)
attribute_syntax [OverloadRank(rank: int = 0)] : OverloadRankAttribute;

/// Says that another module defines the declaration.
__internal __attributeTarget(Decl)
attribute_syntax [__extern] : ExternAttribute;

/// Marks a declaration as one of the language's own.
__internal __attributeTarget(DeclBase)
attribute_syntax [builtin] : BuiltinAttribute;

/// Marks a declaration that automatic differentiation builds on.
__internal __attributeTarget(DeclBase)
attribute_syntax [__AutoDiffBuiltin] : AutoDiffBuiltinAttribute;

/// Tells the compiler which of its own operations the declaration is.
__internal __attributeTarget(DeclBase) __surplus(warning)
attribute_syntax [KnownBuiltin(name: Expression)] : KnownBuiltinAttribute;

/// Makes the generated HLSL include the NVAPI header.
__internal __attributeTarget(DeclBase)
attribute_syntax [__requiresNVAPI] : RequiresNVAPIAttribute;

/// Writes each call where its result is used, with no temporary.
__internal __attributeTarget(DeclBase)
attribute_syntax [__AlwaysFoldIntoUseSiteAttribute] : AlwaysFoldIntoUseSiteAttribute;

/// Requires the argument at `position` to be a shader input, for GLSL.
__internal __attributeTarget(FunctionDeclBase) __surplus(warning)
attribute_syntax [__GLSLRequireShaderInputParameter(position: uint)] : GLSLRequireShaderInputParameterAttribute;

/// Marks a function that needs SPIR-V 1.3.
__internal __attributeTarget(FuncDecl)
attribute_syntax [spv_target_env_1_3] : SPIRVTargetEnv13Attribute;

/// Keeps an array of arrays from being flattened.
__internal __attributeTarget(VarDeclBase)
attribute_syntax [disable_array_flattening] : DisableArrayFlatteningAttribute;

/// Makes the variable an outgoing ray payload, for Vulkan.
__internal __attributeTarget(VarDeclBase) __surplus(warning)
attribute_syntax [__vulkanRayPayload(location: int = -1)] : VulkanRayPayloadAttribute;

/// Makes the variable the outgoing data of a callable shader, for Vulkan.
__internal __attributeTarget(VarDeclBase) __surplus(warning)
attribute_syntax [__vulkanCallablePayload(location: int = -1)] : VulkanCallablePayloadAttribute;

/// Makes the variable hold the attributes of a hit object, for Vulkan.
__internal __attributeTarget(VarDeclBase) __surplus(warning)
attribute_syntax [__vulkanHitObjectAttributes(location: int = -1)] : VulkanHitObjectAttributesAttribute;

/// Makes the variable hold the attributes of a hit, for Vulkan.
__internal __attributeTarget(VarDeclBase)
attribute_syntax [__vulkanHitAttributes] : VulkanHitAttributesAttribute;
