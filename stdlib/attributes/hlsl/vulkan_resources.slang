/// DXC ignores these, with a warning, unless it is given `-spirv`.
__onlyFor(spirv)
attribute_interface IVulkanAttribute {}

enum ImageFormat : VulkanFormat {}

__noun("a structured buffer with a counter", "RW, Append and Consume structured buffers")
__where(like(typeName, "RWStructuredBuffer", "AppendStructuredBuffer", "ConsumeStructuredBuffer"))
struct CounterBuffer : GlobalVariable {}

__noun("a global of struct type", "globals of struct or `ConstantBuffer` type")
__where(!isArray && (typeKind == "struct" || typeName == "ConstantBuffer"))
struct StructGlobal : GlobalVariable {}

__noun("a `ConstantBuffer`", "`ConstantBuffer` globals")
__where(typeName == "ConstantBuffer")
struct ConstantBufferGlobal : GlobalVariable {}

__noun("a global scalar", "global scalars")
__where(!isArray && (typeKind == "scalar" || typeKind == "enum"))
struct ScalarGlobal : GlobalVariable {}

__noun("a storage image", "writable textures and typed buffers")
__where(like(typeName, "RWTexture?D", "RWTexture?DArray", "RasterizerOrderedTexture*", "Buffer", "RWBuffer",
    "RasterizerOrderedBuffer"))
struct StorageImage : GlobalVariable {}

__noun("a texture or sampler", "read-only textures and samplers")
__where(!isArray && like(typeName, "Texture*", "Sampler*"))
struct TextureOrSampler : GlobalVariable {}

__noun("a subpass input", "subpass inputs")
__where(like(typeName, "SubpassInput*"))
struct SubpassInputGlobal : GlobalVariable {}

__attributeTarget(Resource, BufferDecl)
__misplaced(on(GlobalVariable) && (hasModifier("static") || inside(BufferDecl)) ? warning : error)
attribute_syntax [vk::binding(binding: uint, set: uint = 0)] : GLSLBindingAttribute;

/// Places the hidden counter of a structured buffer at `binding`, in the buffer's own set.
__attributeTarget(CounterBuffer)
attribute_syntax [vk::counter_binding(binding: uint)] : CounterBindingAttribute;

__attributeTarget(StructGlobal)
__conflicts(GLSLBindingAttribute, severity: error)
attribute_syntax [vk::push_constant] : PushConstantAttribute;

__attributeTarget(Field)
attribute_syntax [vk::offset(offset: uint)] : VkStructOffsetAttribute;

__attributeTarget(ScalarGlobal)
attribute_syntax [vk::constant_id(id: uint)] : VkConstantIdAttribute;

__attributeTarget(StorageImage)
attribute_syntax [vk::image_format(format: string)] : FormatAttribute;

/// Merges a texture and a sampler that share a binding into one combined image sampler. Put it on both.
__attributeTarget(TextureOrSampler)
__exactCase
attribute_syntax [vk::combinedImageSampler] : CombinedImageSamplerAttribute;

__attributeTarget(SubpassInputGlobal)
attribute_syntax [vk::input_attachment_index(index: uint)] : InputAttachmentIndexAttribute;

attribute_syntax [vk::shader_record_ext] : ShaderRecordAttribute;

/// Like `vk::shader_record_ext`, for the older extension `SPV_NV_ray_tracing`.
attribute_syntax [vk::shader_record_nv] : ShaderRecordAttribute;

__attributeTarget(BufferDecl, ConstantBufferGlobal)
__conflicts(GLSLBindingAttribute, severity: error)
extension ShaderRecordAttribute : IVulkanAttribute {}

extension VkConstantIdAttribute : IVulkanAttribute
{
    verify(!hasModifier("static"), code: "attribute-target", severity: error, at: target,
        message: "the application sets a specialization constant, so `{targetName}` cannot be `static`");
    verify(initialized, code: "attribute-target", severity: error, at: target,
        message: "the specialization constant `{targetName}` needs a default value");
    verify(!like(typeName, "half", "double", "*64_t", "*16_t", "min1*"),
        code: "attribute-target", severity: error, at: target,
        message: "a specialization constant is a `bool`, `int`, `uint` or `float`, not a `{typeName}`");
}

extension FormatAttribute : IVulkanAttribute
{
    string channelKind() { return like(format, "*ui") ? "uint" : like(format, "*i") ? "int" : "float"; }

    verify(format == "unknown" || channelKind() == elementKind, at: format,
        severity: isArray || elementKind == "bool" ? warning : error,
        message: "`{format}` holds {channelKind()} channels, but `{targetName}` reads them as {elementKind}");
}

extension GLSLBindingAttribute : IVulkanAttribute {}
extension PushConstantAttribute : IVulkanAttribute {}
extension VkStructOffsetAttribute : IVulkanAttribute {}
extension InputAttachmentIndexAttribute : IVulkanAttribute {}
attribute_class CounterBindingAttribute : IVulkanAttribute {}
attribute_class CombinedImageSamplerAttribute : IVulkanAttribute {}
