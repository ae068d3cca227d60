enum StageName : Stage {}

enum MeshTopology
{
    /// Line segments, with two indices each.
    line,
    /// Triangles, with three indices each.
    triangle,
}

__requiredBy(compute, when: compiled, severity: error)
__requiredBy(mesh, amplification, severity: error)
__requiredBy(node, when: launch() != "thread", severity: error)
__droppedWhenBad(!fitsAnyStage())
attribute_syntax [numthreads(x: int, y: int, z: int)] : NumThreadsAttribute;

extension NumThreadsAttribute
{
    verify(stage != node || launch() != "thread" || threadCount() == 1,
        code: "attribute-conflict", severity: error, fix: remove,
        message: "a thread-launch node runs one thread, so its `{attributeName}` can only be (1, 1, 1)");
}

__since(6, 6, when: compiled, severity: error)
__since(6, 8, when: compiled && stage == compute && given(max), severity: error)
__repeats(identical ? hint : error)
__summary(given(max) ? "waves of {size} to {max} lanes" : "waves of {size} lanes")
attribute_syntax [WaveSize(size: int, max: int = none, preferred: int = none)] : WaveSizeAttribute;

extension WaveSizeAttribute
{
    verify(isWaveSize(max), severity: error, at: max, message: "a wave size is 4, 8, 16, 32, 64 or 128, not {max}");
    verify(isWaveSize(preferred), severity: error, at: preferred,
        message: "a wave size is 4, 8, 16, 32, 64 or 128, not {preferred}");
    verify(max > size, severity: error, at: max,
        message: "a range of wave sizes must rise, but {max} is not above {size}");
    verify(preferred >= size && preferred <= max, severity: error, at: preferred,
        message: "the preferred wave size must be from {size} to {max}, not {preferred}");
    verify(!spirv || !compiled, code: "attribute-stage", fix: remove,
        message: "SPIR-V ignores `{attributeName}`: set the size with `VK_EXT_subgroup_size_control`");
}

/// Raises the limit on `groupshared` memory for this entry point to `bytes`.
__attributeTarget(FuncDecl)
__misplaced(on(Stmt) ? error : warning)
__exactCase
__stages(compute, mesh, amplification, node, severity: inferred ? warning : error)
__since(6, 10, severity: none)
__summary("{bytes / 1024.0} KiB")
__example(65536)
attribute_syntax [GroupSharedLimit(bytes: uint)] : GroupSharedLimitAttribute;

/// Clips primitives against up to six planes, each a `float4` constant.
__stages(vertex)
attribute_syntax [clipplanes(
    plane0: Float4Variable, plane1: Float4Variable = none, plane2: Float4Variable = none,
    plane3: Float4Variable = none, plane4: Float4Variable = none, plane5: Float4Variable = none
)] : ClipPlanesAttribute;

attribute_class ClipPlanesAttribute : IEntryAttribute {}

/// Lets the helper lanes of a pixel shader take part in wave operations.
__attributeTarget(FuncDecl)
__noParentheses
__stages(pixel)
__since(6, 7, when: compiled)
attribute_syntax [WaveOpsIncludeHelperLanes] : WaveOpsIncludeHelperLanesAttribute;

/// Embeds a Direct3D 12 root signature, written in the root signature language.
__exactCase
__stages(compute, vertex, pixel, hull, domain, geometry, mesh, amplification, node, severity: validated())
__example("")
attribute_syntax [RootSignature(signature: string)] : RootSignatureAttribute;

attribute_class RootSignatureAttribute : IEntryAttribute {}
