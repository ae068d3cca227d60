// Attributes that this engine's asset pipeline reads from its shaders.

enum RenderPass
{
    /// Writes depth only, from the light's point of view.
    shadow,
    /// Fills the G-buffer.
    opaque,
    /// Blends over the lit scene, from back to front.
    transparent,
}

/// Registers the pixel shader with a render pass. Within a pass, a lower `order` draws first.
__attributeTarget(FuncDecl)
__stages(pixel)
__oneOf(name, RenderPass)
__range(order, 0, 99)
__summary("draws at position {order} of the {name} pass")
attribute_syntax [Pass(name: string, order: int = 50)] : PassAttribute;

attribute_class PassAttribute
{
    verify(name != "transparent" || !has(EarlyDepthStencilAttribute), code: "attribute-conflict",
        message: "early depth writes would hide what lies behind a transparent surface");
}

/// Shows the field as a slider in the material editor.
__attributeTarget(Field)
attribute_syntax [Slider(low: float, high: float)] : SliderAttribute;

attribute_class SliderAttribute
{
    verify(low < high, at: high, message: "a slider must rise, but {high} is not above {low}");
}
