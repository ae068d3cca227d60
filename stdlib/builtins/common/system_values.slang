// System-value semantics. `__indexed` ones take a trailing number, as in `SV_Target3`.

/// The system-value semantics, with the stages that read and write them.
namespace __semantics
{
    /// The clip-space position of a vertex. A pixel shader reads the position in pixels, with the depth in z.
    __input(hull, domain, geometry, pixel) __output(vertex, hull, domain, geometry, mesh) float4 SV_Position;

    /// The signed distance to a clip plane. The parts of a primitive where it is negative are cut away.
    __input(hull, domain, geometry, pixel) __output(vertex, hull, domain, geometry, mesh)
    __indexed float SV_ClipDistance;

    /// The signed distance to a cull plane. A primitive is dropped if it is negative at every vertex.
    __input(hull, domain, geometry, pixel) __output(vertex, hull, domain, geometry, mesh)
    __indexed float SV_CullDistance;

    /// The index of the vertex, not counting the draw's start or base vertex.
    __input(vertex) uint SV_VertexID;

    /// The index of the instance, counted from 0 in each draw.
    __input(vertex) uint SV_InstanceID;

    /// The draw's start vertex, or the base vertex of an indexed draw. Shader model 6.8.
    __input(vertex) int SV_StartVertexLocation;

    /// The draw's start instance. Shader model 6.8.
    __input(vertex) uint SV_StartInstanceLocation;

    /// The index of the primitive or patch within the instance.
    __input(hull, domain, geometry, pixel) __output(geometry, mesh) uint SV_PrimitiveID;

    /// The layer of the render target that the primitive is drawn to.
    __input(hull, domain, geometry, pixel) __output(vertex, hull, domain, geometry, mesh)
    uint SV_RenderTargetArrayIndex;

    /// The viewport and scissor rectangle that apply to the primitive.
    __input(hull, domain, geometry, pixel) __output(vertex, hull, domain, geometry, mesh) uint SV_ViewportArrayIndex;

    /// The index of the view, when one draw renders several. Shader model 6.1.
    __input(vertex, hull, domain, geometry, pixel, mesh) uint SV_ViewID;

    /// How many pixels share one run of the pixel shader. Shader model 6.4.
    __input(hull, domain, geometry, pixel) __output(vertex, hull, domain, geometry, mesh) uint SV_ShadingRate;

    /// True drops this primitive of a mesh shader. Shader model 6.5.
    __input(pixel) __output(mesh) bool SV_CullPrimitive;

    /// The control point that this run of the hull shader produces.
    __input(hull) uint SV_OutputControlPointID;

    /// How finely each edge of the patch is divided: 2 values for isolines, 3 for triangles, 4 for quads.
    __input(domain) __output(hull) __indexed float SV_TessFactor[];

    /// How finely the inside of the patch is divided: 1 value for triangles, 2 for quads.
    __input(domain) __output(hull) __indexed float SV_InsideTessFactor[];

    /// The position in the patch: a `float3` of weights for triangles, and a `float2` for quads and isolines.
    __input(domain) float3 SV_DomainLocation;

    /// The index of this run of an instanced geometry shader.
    __input(geometry) uint SV_GSInstanceID;

    /// True if the triangle faces the viewer. It is always true for points and lines.
    __input(pixel) __output(geometry) bool SV_IsFrontFace;

    /// The index of the sample. Reading it makes the shader run once for each sample.
    __input(pixel) uint SV_SampleIndex;

    /// A mask of the pixel's samples that are covered.
    __input(pixel) __output(pixel) uint SV_Coverage;

    /// Bit 0 is set if the primitive certainly covers the whole pixel, under conservative rasterization.
    __input(pixel) uint SV_InnerCoverage;

    /// The weights of the triangle's three vertices at this pixel. Shader model 6.1.
    __input(pixel) __indexed float3 SV_Barycentrics;

    /// The value for a render target. `SV_Target0` to `SV_Target7` choose which.
    __output(pixel) __indexed float4 SV_Target;

    /// Replaces the pixel's depth, which usually turns off early depth testing.
    __output(pixel) float SV_Depth;

    /// Replaces the depth with one no less than the rasterized depth, so that some early testing stays on.
    __output(pixel) float SV_DepthGreaterEqual;

    /// Replaces the depth with one no greater than the rasterized depth, so that some early testing stays on.
    __output(pixel) float SV_DepthLessEqual;

    /// Replaces the stencil reference value for this pixel.
    __output(pixel) uint SV_StencilRef;

    /// The thread's position in the whole dispatch: `SV_GroupID * numthreads + SV_GroupThreadID`.
    __input(compute, mesh, amplification, node) uint3 SV_DispatchThreadID;

    /// The position of the thread's group in the dispatch.
    __input(compute, mesh, amplification, node) uint3 SV_GroupID;

    /// The thread's position in its group.
    __input(compute, mesh, amplification, node) uint3 SV_GroupThreadID;

    /// The thread's position in its group as one number, with x varying fastest.
    __input(compute, mesh, amplification, node) uint SV_GroupIndex;
}
