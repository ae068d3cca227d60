enum VulkanBuiltIn
{
    /// The size of a point in pixels, as a `float`.
    PointSize,
    /// Whether this run of a pixel shader only helps to compute derivatives, as a `bool`.
    HelperInvocation,
    /// The vertex offset of the draw call.
    BaseVertex,
    /// The first instance of the draw call.
    BaseInstance,
    /// Which draw of a multi-draw call this is.
    DrawIndex,
    /// Which device of a device group runs the shader.
    DeviceIndex,
    /// The viewports that a mesh shader's primitive goes to, as an array of `int`.
    ViewportMaskNV,
}

/// On a function, such an attribute speaks of the result.
__attributeTarget(FuncDecl, ParamDecl, Field)
attribute_interface IStageVariableAttribute : IVulkanAttribute
{
    /// DXC only looks at the inputs and outputs of an entry point that it compiles.
    Severity inInterface() { return compiled ? error : warning; }
}

attribute_syntax [vk::location(location: uint)] : GLSLLocationAttribute;

extension GLSLLocationAttribute : IStageVariableAttribute
{
    verify(!has(GLSLIndexAttribute) || location == 0, code: "attribute-conflict", severity: inInterface(), at: location,
        message: "dual-source blending only works at location 0, not at {location}");
}

__stages(pixel, severity: inInterface())
__range(index, 0, 1, severity: inInterface())
attribute_syntax [vk::index(index: int)] : GLSLIndexAttribute;

extension GLSLIndexAttribute : IStageVariableAttribute
{
    verify(has(GLSLLocationAttribute), code: "attribute-missing", severity: inInterface(),
        message: "`{attributeName}` needs `[[vk::location(0)]]` beside it");
}

/// Connects a stage input or output to a Vulkan built-in that has no HLSL semantic.
__oneOf(name, VulkanBuiltIn, severity: error)
__conflicts(GLSLLocationAttribute, severity: inInterface())
attribute_syntax [vk::builtin(name: string)] : BuiltInAttribute;

attribute_class BuiltInAttribute : IStageVariableAttribute
{
    string wantedType() { return name == "PointSize" ? "float" : name == "HelperInvocation" ? "bool" : "int"; }

    bool hasWantedType()
    {
        if (name == "ViewportMaskNV")
            return isArray && typeName == "int";
        if (name == "PointSize")
            return typeKind == "scalar" && elementKind == "float";
        return typeName == wantedType() || (wantedType() == "int" && typeName == "uint");
    }

    bool existsInStage()
    {
        if (name == "HelperInvocation")
            return stage == pixel;
        if (name == "ViewportMaskNV")
            return stage == mesh;
        if (name == "DrawIndex")
            return stage == vertex || stage == mesh || stage == amplification;
        if (name == "PointSize")
            return stage != vertex || !on(ParamDecl) || hasModifier("out");
        return stage == vertex || !like(name, "Base*");
    }

    verify(hasWantedType(), code: "attribute-target", severity: inInterface(), at: name,
        message: "the built-in `{name}` is made of `{wantedType()}`, which the type of `{targetName}` does not match");
    verify(!entry || existsInStage(), code: "attribute-stage", severity: inInterface(), at: name,
        message: "a {stage} shader has no built-in `{name}` here");
}

/// An execution mode of a pixel shader.
__attributeTarget(FuncDecl)
__stages(pixel)
attribute_interface IPixelMode : IVulkanAttribute {}

__conflicts(IFrontStencilMode, severity: compiled ? error : warning)
attribute_interface IFrontStencilMode : IPixelMode {}

__conflicts(IBackStencilMode, severity: compiled ? error : warning)
attribute_interface IBackStencilMode : IPixelMode {}

/// Makes `SV_Coverage` hold only the samples that passed the early depth and stencil tests.
attribute_syntax [vk::post_depth_coverage] : PostDepthCoverageAttribute;

/// Lets the depth and stencil tests run both before and after the pixel shader.
attribute_syntax [vk::early_and_late_tests] : EarlyAndLateTestsAttribute;

/// Promises that the depth that the shader writes equals the depth that it was given.
attribute_syntax [vk::depth_unchanged] : DepthUnchangedAttribute;

/// Promises that the shader leaves the stencil reference of front faces as it is.
attribute_syntax [vk::stencil_ref_unchanged_front] : StencilRefUnchangedFrontAttribute;

/// Promises that the shader never lowers the stencil reference of front faces.
attribute_syntax [vk::stencil_ref_greater_equal_front] : StencilRefGreaterEqualFrontAttribute;

/// Promises that the shader never raises the stencil reference of front faces.
attribute_syntax [vk::stencil_ref_less_equal_front] : StencilRefLessEqualFrontAttribute;

/// Promises that the shader leaves the stencil reference of back faces as it is.
attribute_syntax [vk::stencil_ref_unchanged_back] : StencilRefUnchangedBackAttribute;

/// Promises that the shader never lowers the stencil reference of back faces.
attribute_syntax [vk::stencil_ref_greater_equal_back] : StencilRefGreaterEqualBackAttribute;

/// Promises that the shader never raises the stencil reference of back faces.
attribute_syntax [vk::stencil_ref_less_equal_back] : StencilRefLessEqualBackAttribute;

attribute_class PostDepthCoverageAttribute : IPixelMode {}
attribute_class EarlyAndLateTestsAttribute : IPixelMode {}
attribute_class DepthUnchangedAttribute : IPixelMode {}
attribute_class StencilRefUnchangedFrontAttribute : IFrontStencilMode {}
attribute_class StencilRefGreaterEqualFrontAttribute : IFrontStencilMode {}
attribute_class StencilRefLessEqualFrontAttribute : IFrontStencilMode {}
attribute_class StencilRefUnchangedBackAttribute : IBackStencilMode {}
attribute_class StencilRefGreaterEqualBackAttribute : IBackStencilMode {}
attribute_class StencilRefLessEqualBackAttribute : IBackStencilMode {}
