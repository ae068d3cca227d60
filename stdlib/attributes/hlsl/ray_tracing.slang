/// The signature that DXC asks of each ray tracing stage.
attribute_interface IRayTracingSignature
{
    bool isHit() { return stage == closesthit || stage == anyhit; }
    bool takesPayload() { return isHit() || stage == miss || stage == callable; }
    bool traces() { return compiled && (takesPayload() || stage == raygeneration || stage == intersection); }

    verify(typeKind == "void", when: traces(), code: "attribute-stage", severity: error, at: target,
        message: "the {stage} shader `{targetName}` must return `void`");

    verify(parameterCount == (isHit() ? 2 : takesPayload() ? 1 : 0), when: traces(),
        code: "attribute-stage", severity: error, at: target,
        message: "the {stage} shader `{targetName}` must take {wantedParameters()}");

    verify(parameterDirection(0) == "inout" && parameterKind(0) == "struct", when: traces() && takesPayload(),
        code: "attribute-stage", severity: error, at: parameter(0),
        message: "the payload of the {stage} shader `{targetName}` must be an `inout` struct");

    verify(parameterDirection(1) == "in" && parameterKind(1) != "scalar" && parameterKind(1) != "vector",
        when: traces() && isHit(), code: "attribute-stage", severity: error, at: parameter(1),
        message: "the attributes of a hit must be an `in` struct, such as `BuiltInTriangleIntersectionAttributes`");

    string wantedParameters()
    {
        return isHit() ? "a payload and the hit's attributes" : takesPayload() ? "just a payload" : "no parameters";
    }
}

extension EntryPointAttribute : IRayTracingSignature {}
