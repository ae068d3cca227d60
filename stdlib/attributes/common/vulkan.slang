// What the compilers' Vulkan attributes have in common. Each dialect declares its own spellings and targets.

/// Places a resource at `binding` in the descriptor set `set`.
__summary("binding {binding} of set {set}")
__example(0)
attribute_class GLSLBindingAttribute {}

/// Places a stage input or output at `location`.
__example(0)
attribute_class GLSLLocationAttribute {}

/// Picks the input of dual-source blending that a pixel shader output feeds: 0 or 1.
__example(0)
attribute_class GLSLIndexAttribute {}

/// Makes the variable a specialization constant, which the application may set by `id` when it builds the pipeline.
__example(0)
attribute_class VkConstantIdAttribute {}

/// Fills the block from push constants, instead of from a buffer.
attribute_class PushConstantAttribute {}

/// Fills the block from this shader's record in the shader binding table.
attribute_class ShaderRecordAttribute {}

/// Places a field at `offset` bytes from the start of its struct.
__example(16)
attribute_class VkStructOffsetAttribute {}

/// Reads a subpass input from the input attachment `index` of the render pass.
__example(0)
attribute_class InputAttachmentIndexAttribute {}

/// States the format of a storage image, which is otherwise guessed from its element type.
__oneOf(format, ImageFormat, severity: slang ? error : warning)
__example("rgba32f")
attribute_class FormatAttribute {}

/// Floating-point channels.
enum FloatFormat { rgba32f, rgba16f, rg32f, rg16f, r32f, r16f, r11g11b10f }

/// Fixed-point channels, read as numbers from 0 to 1.
enum UnormFormat { rgba16, rgba8, rg16, rg8, r16, r8, rgb10a2 }

/// Fixed-point channels, read as numbers from -1 to 1.
enum SnormFormat { rgba16snorm, rgba8snorm, rg16snorm, rg8snorm, r16snorm, r8snorm }

/// Signed integer channels.
enum IntFormat { rgba32i, rgba16i, rgba8i, rg32i, rg16i, rg8i, r64i, r32i, r16i, r8i }

/// Unsigned integer channels.
enum UintFormat { rgba32ui, rgba16ui, rgba8ui, rg32ui, rg16ui, rg8ui, r64ui, r32ui, r16ui, r8ui, rgb10a2ui }

enum VulkanFormat : FloatFormat, UnormFormat, SnormFormat, IntFormat, UintFormat
{
    /// No format is stated. The device must support storage images without one.
    unknown,
}
