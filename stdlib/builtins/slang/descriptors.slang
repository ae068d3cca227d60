// Bindless access to resources.

/// What a descriptor describes.
enum DescriptorKind
{
    /// None of the other kinds.
    Unknown,

    /// A texture without a sampler.
    Texture,

    /// A texture with its sampler.
    CombinedTextureSampler,

    /// A constant buffer.
    ConstantBuffer,

    /// A structured or byte-address buffer.
    StorageBuffer,

    /// The older name of `StorageBuffer`.
    Buffer = StorageBuffer,

    /// A sampler.
    Sampler,

    /// A ray tracing acceleration structure.
    AccelerationStructure,

    /// A read-only typed buffer.
    UniformTexelBuffer,

    /// A writable typed buffer.
    StorageTexelBuffer,
}

/// What a shader may do with a resource.
enum DescriptorAccess
{
    /// None of the other kinds.
    Unknown = -1,

    /// Read it.
    Read = 0,

    /// Read and write it.
    ReadWrite = 1,

    /// Write it.
    Write = 2,

    /// Read and write it, in the order of primitives.
    RasterizerOrdered = 3,

    /// Record sampler feedback in it.
    Feedback = 4,
}

/// How the default descriptor heaps are bound on Vulkan.
enum BindlessDescriptorOptions
{
    /// One binding for each kind of descriptor.
    None = 0,

    /// One binding of mutable descriptors for most kinds.
    VkMutable = 1,
}

/// A resource or sampler type that a `DescriptorHandle` can refer to.
[sealed] interface IOpaqueDescriptor
{
    /// What kind of descriptor it needs.
    static const DescriptorKind kind;

    /// Whether it is read or written.
    static const DescriptorAccess descriptorAccess;

    /// The bindless handle for this type.
    typealias Handle = DescriptorHandle<This>;
}

extension __Descriptor : IOpaqueDescriptor {}

/// A bindless reference to a resource. It is ordinary data, and can be used wherever a T can.
__wraps(T) struct DescriptorHandle<T : IOpaqueDescriptor> : IComparable
{
    /// Makes a handle from its bits.
    __init(uint2 handleValue);
    __init(uint64_t handleValue);
}

/// Turns a handle into its resource. Export a function of this name to decide how.
T getDescriptorFromHandle<T : IOpaqueDescriptor>(DescriptorHandle<T> handle);

/// Turns a handle into its resource in the compiler's own way.
T defaultGetDescriptorFromHandle<T : IOpaqueDescriptor>(
    DescriptorHandle<T> handle, BindlessDescriptorOptions options = BindlessDescriptorOptions.VkMutable);

/// Marks a handle as one that may differ between the lanes of a wave.
DescriptorHandle<T> nonuniform<T : IOpaqueDescriptor>(DescriptorHandle<T> handle);

extension RaytracingAccelerationStructure
{
    /// Refers to the structure at this device address.
    __init(uint64_t address);
}
