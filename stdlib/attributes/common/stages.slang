/// The stages of the GPU's pipelines. Rules name them bare: `stage == mesh`.
enum Stage
{
    /// Runs groups of threads, outside any drawing pipeline.
    compute,
    /// Transforms one vertex.
    vertex,
    /// Shades one pixel or sample.
    pixel,
    /// Turns a patch into control points and tessellation factors.
    hull,
    /// Places one vertex that the tessellator made.
    domain,
    /// Turns one primitive into a stream of others.
    geometry,
    /// Builds a small mesh with a group of threads.
    mesh,
    /// Decides how many mesh shader groups to launch.
    amplification,
    /// Starts rays.
    raygeneration,
    /// Tests a ray against procedural geometry.
    intersection,
    /// Accepts or ignores a candidate hit.
    anyhit,
    /// Shades the nearest hit.
    closesthit,
    /// Runs when a ray hits nothing.
    miss,
    /// A function that ray tracing shaders reach through `CallShader`.
    callable,
    /// One node of a work graph.
    node,
}

/// Makes the function an entry point of the named stage.
__attributeTarget(FuncDecl)
__namesStage(name)
__oneOf(name, StageName, severity: error)
__surplus(hlsl ? error : warning)
__mistyped(hlsl ? warning : error)
__repeats(identical ? hint : hlsl ? error : warning)
__example("vertex")
__differs("Slang also takes `fragment`, `raygen`, `task`, `tesscontrol` and `tesseval`.")
attribute_class EntryPointAttribute
{
    bool agreesWithCommandLine() { return requestedStage == "" || requestedStage == stageNamed(name); }

    verify(agreesWithCommandLine(), when: hlsl, code: "attribute-conflict", severity: error, at: name,
        message: "`{targetName}` is marked as a {name} shader, but the profile is for {requestedStage} shaders");

    verify(agreesWithCommandLine(), when: slang, code: "attribute-conflict", at: target,
        message: "`{targetName}` is marked as a {name} shader, but is compiled as a {requestedStage} shader");

    verify(!library || atLeast(6, firstMinorVersion()), code: "attribute-stage", severity: validated(), at: name,
        message: "{name} shaders need shader model 6.{firstMinorVersion()} or later");

    int firstMinorVersion() { return name == node ? 8 : name == mesh || name == amplification ? 5 : 0; }
}

attribute_syntax [shader(name: string)] : EntryPointAttribute;

/// Runs the depth and stencil tests before the pixel shader, even if it discards or writes to a UAV.
__stages(pixel, severity: misstaged())
attribute_syntax [earlydepthstencil] : EarlyDepthStencilAttribute;

attribute_class EarlyDepthStencilAttribute : IEntryAttribute {}
