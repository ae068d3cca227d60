// What DXC adds when it compiles to SPIR-V.

/// Features for Vulkan, which need `-spirv`.
__incomplete namespace vk
{
    /// The scope of all devices.
    static const uint CrossDeviceScope = 0;

    /// The scope of one device.
    static const uint DeviceScope = 1;

    /// The scope of one thread group.
    static const uint WorkgroupScope = 2;

    /// The scope of one wave.
    static const uint SubgroupScope = 3;

    /// The scope of one thread.
    static const uint InvocationScope = 4;

    /// The scope of one queue family.
    static const uint QueueFamilyScope = 5;

    /// Reads the clock of `vk::SubgroupScope` or `vk::DeviceScope`.
    uint64_t ReadClock(uint scope);

    /// Reads a value at a buffer device address.
    T RawBufferLoad<T = uint>(uint64_t address, uint alignment = 4);

    /// Writes a value at a buffer device address.
    void RawBufferStore<T>(uint64_t address, T value, uint alignment = 4);

    /// Adds a SPIR-V execution mode with literal operands to the entry point.
    void ext_execution_mode<each T>(uint mode, expand each T operands);

    /// Adds a SPIR-V execution mode whose operands are ids to the entry point.
    void ext_execution_mode_id<each T>(uint mode, expand each T operands);

    /// A typed buffer device address.
    struct BufferPointer<T, let Alignment : int = 0>
    {
        /// Points at this address.
        __init(uint64_t address);

        /// The value that it points at, which can be written.
        __returns_ref T Get();
    }

    /// Converts a buffer pointer to one to a base type.
    BufferPointer<T, Alignment> static_pointer_cast<T, let Alignment : int = 0, Source>(Source pointer);

    /// Converts a buffer pointer to one to any type.
    BufferPointer<T, Alignment> reinterpret_pointer_cast<T, let Alignment : int = 0, Source>(Source pointer);

    /// A SPIR-V type of known size, given by its opcode and operands.
    __incomplete struct SpirvType<let Opcode : uint, let Size : uint, let Alignment : uint, each Operands> {}

    /// A SPIR-V type without a size, given by its opcode and operands.
    __incomplete struct SpirvOpaqueType<let Opcode : uint, each Operands> {}

    /// A constant, as an operand of a SPIR-V type.
    __incomplete struct integral_constant<T, let Value : T> {}

    /// Passes an `integral_constant` to a SPIR-V type as a literal, and not as an id.
    struct Literal<Constant> {}

    /// The type that `[[vk::ext_type_def]]` gave this number.
    struct ext_type<let Id : uint> {}

    /// The id that a SPIR-V instruction yields, to pass to another one.
    struct ext_result_id<T> {}

    /// A 1D texture, and a sampler, in one descriptor.
    __resource(t) __incomplete struct SampledTexture1D<T = float4>
        : __MipSize1D, __Loaded<T, uint, int2, int>, __CombinedSampled<T, float, float, int>,
        __CombinedCompared<float, float, int> {}

    /// An array of 1D textures, and a sampler, in one descriptor.
    __resource(t) __incomplete struct SampledTexture1DArray<T = float4>
        : __MipSize1DArray, __Loaded<T, uint2, int3, int>, __CombinedSampled<T, float2, float, int>,
        __CombinedCompared<float2, float, int> {}

    /// A 2D texture, and a sampler, in one descriptor.
    __resource(t) __incomplete struct SampledTexture2D<T = float4>
        : __MipSize2D, __Loaded<T, uint2, int3, int2>, __CombinedSampled<T, float2, float2, int2>,
        __CombinedCompared<float2, float2, int2>, __CombinedGathered<T, float2> {}

    /// An array of 2D textures, and a sampler, in one descriptor.
    __resource(t) __incomplete struct SampledTexture2DArray<T = float4>
        : __MipSize2DArray, __Loaded<T, uint3, int4, int2>, __CombinedSampled<T, float3, float2, int2>,
        __CombinedCompared<float3, float2, int2>, __CombinedGathered<T, float3> {}

    /// A 3D texture, and a sampler, in one descriptor.
    __resource(t) __incomplete struct SampledTexture3D<T = float4>
        : __MipSize3D, __Loaded<T, uint3, int4, int3>, __CombinedSampled<T, float3, float3, int3> {}

    /// A cube map, and a sampler, in one descriptor.
    __resource(t) __incomplete struct SampledTextureCUBE<T = float4>
        : __MipSize2D, __Texture<T>, __CombinedCube<T, float3, float3> {}

    /// An array of cube maps, and a sampler, in one descriptor.
    __resource(t) __incomplete struct SampledTextureCUBEArray<T = float4>
        : __MipSize2DArray, __Texture<T>, __CombinedCube<T, float4, float3> {}

    /// A multisampled 2D texture, and a sampler, in one descriptor.
    __resource(t) __incomplete struct SampledTexture2DMS<T = float4, let Samples : int = 0>
        : __Size2DMS, __Multisampled<T, int2> {}

    /// An array of multisampled 2D textures, and a sampler, in one descriptor.
    __resource(t) __incomplete struct SampledTexture2DMSArray<T = float4, let Samples : int = 0>
        : __Size2DMSArray, __Multisampled<T, int3> {}
}
