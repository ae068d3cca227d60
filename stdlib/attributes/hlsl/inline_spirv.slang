// Attributes that put SPIR-V of the user's choosing in the output. Their numbers come from the SPIR-V specification.

__repeats(identical ? hint : none)
attribute_interface IInlineSpirv : IVulkanAttribute {}

/// Declares the SPIR-V capability with this number.
__attributeTarget(FuncDecl, VarDeclBase, TypeDefDecl, Stmt)
attribute_syntax [vk::ext_capability(capability: uint)] : SpirvCapabilityAttribute;

/// Declares the SPIR-V extension with this name.
__attributeTarget(FuncDecl, VarDeclBase, TypeDefDecl, Stmt)
__example("SPV_KHR_shader_clock")
attribute_syntax [vk::ext_extension(name: string)] : SpirvExtensionAttribute;

/// Adds an `OpDecorate` with literal operands.
__attributeTarget(FuncDecl, VarDeclBase, TypeDefDecl)
__variadic
attribute_syntax [vk::ext_decorate(decoration: uint, literals: uint = none)] : DecorateAttribute;

/// Adds an `OpDecorateId`, whose operands are expressions.
__attributeTarget(VarDeclBase, TypeDefDecl)
__misplaced(on(FuncDecl) && !compiled ? warning : error)
__variadic
attribute_syntax [vk::ext_decorate_id(decoration: uint, operands: Expression = none)] : DecorateIdAttribute;

/// Adds an `OpDecorateString`.
__attributeTarget(VarDeclBase, TypeDefDecl)
__misplaced(on(FuncDecl) && !compiled ? warning : error)
__variadic
attribute_syntax [vk::ext_decorate_string(decoration: uint, strings: string = none)] : DecorateStringAttribute;

/// Turns each call of the function into the instruction `opcode`, of the core set or of the extended set `set`.
__attributeTarget(FuncDecl)
attribute_syntax [vk::ext_instruction(opcode: uint, set: string = "")] : InstructionAttribute;

/// Makes a call of the function define a SPIR-V type, which `vk::ext_type<id>` then names.
__attributeTarget(FuncDecl)
attribute_syntax [vk::ext_type_def(id: uint, opcode: uint)] : TypeDefAttribute;

/// Gives the entry point the execution mode with this number.
__attributeTarget(FuncDecl)
attribute_syntax [vk::spvexecutionmode(mode: uint)] : ExecutionModeAttribute;

/// Makes a `static const` variable read the built-in input with this number.
__attributeTarget(VarDecl)
__conflicts(BuiltInOutputAttribute, severity: error)
attribute_syntax [vk::ext_builtin_input(id: uint)] : BuiltInInputAttribute;

/// Makes a `static` variable write the built-in output with this number.
__attributeTarget(VarDecl)
attribute_syntax [vk::ext_builtin_output(id: uint)] : BuiltInOutputAttribute;

/// Puts the variable in the storage class with this number.
__attributeTarget(GlobalVariable, LocalVariable, ParamDecl)
attribute_syntax [vk::ext_storage_class(storageClass: uint)] : StorageClassAttribute;

/// Says that a `vk::BufferPointer` may point at the same memory as another pointer.
__attributeTarget(GlobalVariable, LocalVariable, ParamDecl)
attribute_syntax [vk::aliased_pointer] : VkAliasedPointerAttribute;

/// Passes the argument to a `vk::ext_instruction` as a literal operand, instead of as an id.
__attributeTarget(ParamDecl)
attribute_syntax [vk::ext_literal] : LiteralOperandAttribute;

/// Passes a pointer to the argument to a `vk::ext_instruction`, instead of its value.
__attributeTarget(ParamDecl)
attribute_syntax [vk::ext_reference] : ReferenceOperandAttribute;

__misplaced(on(ParamDecl) ? warning : error)
attribute_interface IBuiltInVariable : IVulkanAttribute
{
    /// DXC does not look at locals.
    Severity onVariable() { return on(GlobalVariable) || on(Field) ? error : warning; }

    verify(hasModifier("static"), code: "attribute-target", severity: onVariable(), at: target,
        message: "`{attributeName}` needs `{targetName}` to be `static`");
}

attribute_class BuiltInInputAttribute : IBuiltInVariable
{
    verify(hasModifier("const"), code: "attribute-target", severity: onVariable(), at: target,
        message: "`{attributeName}` needs `{targetName}` to be `const`");
}

attribute_class BuiltInOutputAttribute : IBuiltInVariable {}
attribute_class SpirvCapabilityAttribute : IInlineSpirv {}
attribute_class SpirvExtensionAttribute : IInlineSpirv {}
attribute_class DecorateAttribute : IInlineSpirv {}
attribute_class DecorateIdAttribute : IInlineSpirv {}
attribute_class DecorateStringAttribute : IInlineSpirv {}
attribute_class ExecutionModeAttribute : IInlineSpirv {}
attribute_class InstructionAttribute : IVulkanAttribute {}
attribute_class TypeDefAttribute : IVulkanAttribute {}
attribute_class StorageClassAttribute : IVulkanAttribute {}
attribute_class VkAliasedPointerAttribute : IVulkanAttribute {}
attribute_class LiteralOperandAttribute : IVulkanAttribute {}
attribute_class ReferenceOperandAttribute : IVulkanAttribute {}
