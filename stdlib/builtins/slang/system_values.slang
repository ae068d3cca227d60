// The system-value semantics that only Slang has.

/// The system-value semantics, with the stages that read and write them.
namespace __semantics
{
    /// The size of a point, in pixels.
    __output(vertex, geometry, mesh) float SV_PointSize;

    /// The position within a point, from 0 to 1.
    __input(pixel) float2 SV_PointCoord;

    /// The index of the draw within a multi-draw command.
    __input(vertex, mesh, amplification) uint SV_DrawIndex;

    /// The index of the device within a device group.
    __input(vertex, hull, domain, geometry, pixel, compute, mesh, amplification) uint SV_DeviceIndex;

    /// The index of the vertex as Vulkan counts it, with the base vertex included.
    __input(vertex) uint SV_VulkanVertexID;

    /// The index of the instance as Vulkan counts it, with the first instance included.
    __input(vertex) uint SV_VulkanInstanceID;

    /// The position of the sample within its pixel, from 0 to 1.
    __input(pixel) float2 SV_VulkanSamplePosition;

    /// The width and height of the fragment, in pixels.
    __input(pixel) int2 SV_FragSize;

    /// The greatest number of shader runs for this fragment.
    __input(pixel) int SV_FragInvocationCount;

    /// The number of lanes in a wave.
    __input(vertex, hull, domain, geometry, pixel, compute, mesh, amplification) uint SV_WaveLaneCount;

    /// This lane's index in its wave.
    __input(vertex, hull, domain, geometry, pixel, compute, mesh, amplification) uint SV_WaveLaneIndex;

    /// The index of this wave in the thread group.
    __input(compute) uint SV_WaveIndex;

    /// Marks the payload parameter of a ray tracing shader. It may be left out.
    __input(anyhit, closesthit, miss) __output(anyhit, closesthit, miss) __Unknown SV_RayPayload;

    /// Marks the attributes parameter of a hit shader. It may be left out.
    __input(anyhit, closesthit) __Unknown SV_IntersectionAttributes;
}
