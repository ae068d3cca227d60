// To Slang, a `cbuffer` is a variable.
__noun("a `cbuffer` or `tbuffer`", "`cbuffer` and `tbuffer` blocks") struct BufferDecl : VarDecl {}

__noun("a field of a struct", "fields of structs")
__where(inside(StructDecl) || inside(BufferDecl))
struct StructField : VarDecl {}

/// The spellings of GLSL.
enum GlslFormat
{
    r11f_g11f_b10f, rgb10_a2, rgb10_a2ui, rgba16_snorm, rgba8_snorm, rg16_snorm, rg8_snorm, r16_snorm, r8_snorm,
}

enum ImageFormat : VulkanFormat, GlslFormat
{
    /// Like `rgba8`, with red and blue swapped. For WGSL.
    bgra8,
}

attribute_syntax [vk::binding(binding: uint, set: uint = 0)] : GLSLBindingAttribute;
attribute_syntax [gl::binding(binding: uint, set: uint = 0)] : GLSLBindingAttribute;

// Slang takes it on any declaration, but it only has an effect on these.
__attributeTarget(Resource, BufferDecl, Field, ParamDecl)
__misplaced(on(DeclBase) ? warning : error)
__surplus(warning)
extension GLSLBindingAttribute {}

__attributeTarget(VarDeclBase)
__surplus(warning)
attribute_syntax [vk::location(location: uint)] : GLSLLocationAttribute;

__attributeTarget(VarDeclBase)
__surplus(warning)
__range(index, 0, 1)
attribute_syntax [vk::index(index: int)] : GLSLIndexAttribute;

extension GLSLIndexAttribute
{
    verify(has(GLSLLocationAttribute), code: "attribute-missing",
        message: "`{attributeName}` is ignored without `[[vk::location(0)]]` beside it");
}

__attributeTarget(StructField)
__surplus(warning)
__repeats(error)
attribute_syntax [vk::offset(offset: uint)] : VkStructOffsetAttribute;

__attributeTarget(VarDeclBase)
__surplus(warning)
__repeats(error)
attribute_syntax [vk::input_attachment_index(index: uint)] : InputAttachmentIndexAttribute;

attribute_syntax [format(format: string)] : FormatAttribute;
attribute_syntax [vk::image_format(format: string)] : FormatAttribute;

__attributeTarget(VarDeclBase)
__surplus(warning)
extension FormatAttribute {}

/// A variable whose value the application supplies.
__attributeTarget(VarDeclBase)
attribute_interface ISetByApplication
{
    verify(!on(GlobalVariable) || !hasModifier("static"), code: "attribute-target", severity: error,
        message: "the application sets `{targetName}`, so it cannot be `static`");
}

attribute_syntax [vk::push_constant] : PushConstantAttribute;
attribute_syntax [push_constant] : PushConstantAttribute;

extension PushConstantAttribute : ISetByApplication
{
    verify(!on(ParamDecl) || !entry, code: "attribute-target", fix: remove,
        message: "`{attributeName}` is ignored on a parameter of an entry point");
}

attribute_syntax [vk::shader_record] : ShaderRecordAttribute;
attribute_syntax [shader_record] : ShaderRecordAttribute;

__attributeTarget(VarDeclBase)
extension ShaderRecordAttribute {}

__conflicts(PushConstantAttribute, severity: on(GlobalVariable) ? error : warning)
attribute_interface ISpecializationConstant : ISetByApplication
{
    verify(!on(GlobalVariable) || (!isArray && (typeKind == "scalar" || typeKind == "enum")),
        code: "attribute-target", severity: error,
        message: "a specialization constant must be a scalar or an enum, and `{targetName}` is not");
}

__surplus(warning)
attribute_syntax [vk::constant_id(id: uint)] : VkConstantIdAttribute;

extension VkConstantIdAttribute : ISpecializationConstant {}

/// Makes the variable a specialization constant, and lets Slang choose its id.
attribute_class SpecializationConstantAttribute : ISpecializationConstant {}

attribute_syntax [SpecializationConstant] : SpecializationConstantAttribute;
attribute_syntax [vk::specialization_constant] : SpecializationConstantAttribute;

/// Turns each call of the function into the SPIR-V instruction `opcode`, of the core set or of the extended set `set`.
__attributeTarget(FuncDecl)
__literal
attribute_syntax [vk::spirv_instruction(opcode: uint, set: string = "")] : SPIRVInstructionOpAttribute;

/// Says that a pointer may alias others. Slang declares it without a target, so it fits nothing.
__internal attribute_syntax [vk::aliased_pointer] : VkAliasedPointerAttribute;

/// Says that a pointer aliases no other. Slang declares it without a target, so it fits nothing.
__internal attribute_syntax [vk::restrict_pointer] : VkRestrictPointerAttribute;
