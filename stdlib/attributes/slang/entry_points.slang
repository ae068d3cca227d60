enum StageName : Stage, RareStageName
{
    /// Shades one pixel or sample. The same as `pixel`.
    fragment = pixel,
    /// The same as `hull`.
    tesscontrol = hull,
    /// The same as `domain`.
    tesseval = domain,
    /// The same as `amplification`.
    task = amplification,
    /// The same as `raygeneration`.
    raygen = raygeneration,
}

/// Slang takes any capability that implies a single stage.
__internal enum RareStageName
{
    dispatch,
    _raygen = raygeneration, _raygeneration = raygeneration, _intersection = intersection, _anyhit = anyhit,
    _closesthit = closesthit, _miss = miss, _callable = callable, _mesh = mesh, _amplification = amplification,
    _node = node,
    subpass = pixel, getattributeatvertex = pixel, helper_lane = pixel, GLSL_430_SPIRV_1_0_compute = compute,
    raytracing_anyhit = anyhit, raytracing_intersection = intersection, ser_raygen = raygeneration,
    ser_nv_raygen = raygeneration, ser_motion_raygen = raygeneration, ser_dxr_raygen = raygeneration,
}

enum MeshTopology
{
    /// Separate points. Direct3D has none.
    point,
    /// Line segments, with two indices each.
    line,
    /// Triangles, with three indices each.
    triangle,
}

attribute_syntax [Shader(name: string)] : EntryPointAttribute;

extension EntryPointAttribute
{
    verify(!like(name, "_*"), at: name, message: "`{name}` is internal to Slang: use `{stageNamed(name)}`");
}

// GLSL's `layout(local_size_x = ...) in;` also sets the size of a group.

__requiredBy(compute, mesh, amplification, when: !fileMentions("local_size_x"))
__requiredBy(node, when: has(NodeLaunchAttribute) && like(launch(), "broadcasting", "coalescing"), severity: error)
attribute_syntax [numthreads(x: int, y: int = 1, z: int = 1)] : NumThreadsAttribute;

attribute_syntax [NumThreads(x: int, y: int = 1, z: int = 1)] : NumThreadsAttribute;

__linkTime
__specialization
__surplus(warning)
__repeats(error)
extension NumThreadsAttribute
{
    verify(stage != node || launch() != "thread", code: "attribute-conflict", severity: error, fix: remove,
        message: "a thread-launch node runs one thread, and takes no `{attributeName}`");
}

__linkTime
__surplus(warning)
__summary("waves of {size} lanes")
attribute_syntax [WaveSize(size: int)] : WaveSizeAttribute;

extension OutputTopologyAttribute
{
    verify(stage != mesh || topology != "point" || !like(backend, "hlsl", "dx*"), severity: emitted(), at: topology,
        message: "a mesh shader for Direct3D puts out `line` or `triangle`, not `point`");
}

/// Lets a compute shader take derivatives, between the threads of each 2 x 2 square of the group.
__conflicts(DerivativeGroupLinearAttribute, severity: compiled ? error : warning)
attribute_syntax [DerivativeGroupQuad] : DerivativeGroupQuadAttribute;

__attributeTarget(FuncDecl)
attribute_class DerivativeGroupQuadAttribute
{
    verify(NumThreadsAttribute.x % 2 == 0 && NumThreadsAttribute.y % 2 == 0,
        code: "attribute-conflict", severity: compiled ? error : warning, at: target,
        message: "`{attributeName}` needs even group sizes in `x` and `y`");
}

/// Lets a compute shader take derivatives, between each four consecutive threads of the group.
attribute_syntax [DerivativeGroupLinear] : DerivativeGroupLinearAttribute;

__attributeTarget(FuncDecl)
attribute_class DerivativeGroupLinearAttribute
{
    verify(NumThreadsAttribute.threadCount() % 4 == 0,
        code: "attribute-conflict", severity: compiled ? error : warning, at: target,
        message: "`{attributeName}` needs a multiple of 4 threads, not {NumThreadsAttribute.threadCount()}");
}

/// Makes threads that diverged run together again as early as they can. For SPIR-V and GLSL.
__attributeTarget(FuncDecl)
attribute_syntax [MaximallyReconverges] : MaximallyReconvergesAttribute;

/// Makes derivatives come from the threads of a quad, and keeps them defined while the whole quad is active.
__attributeTarget(FuncDecl)
attribute_syntax [QuadDerivatives] : QuadDerivativesAttribute;

/// Makes the pixel shader start with whole quads, filled up with helper lanes.
__attributeTarget(FuncDecl)
attribute_syntax [RequireFullQuads] : RequireFullQuadsAttribute;

/// Lets the entry point index buffers with 64 bits, so that they may exceed 4 GiB. For SPIR-V.
__attributeTarget(FuncDecl)
attribute_syntax [Shader64BitIndexing] : Shader64BitIndexingAttribute;

extension EntryPointAttribute
{
    verify(parameterDirection(0) != "in" || parameterKind(0) != "struct",
        when: compiled && (stage == miss || stage == callable), code: "attribute-stage", severity: error,
        at: parameter(0), message: "the payload of the {stage} shader `{targetName}` must be `inout`");
}
