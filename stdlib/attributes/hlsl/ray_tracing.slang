/// The signature that DXC asks of each ray tracing stage.
attribute_interface IRayTracingSignature
{
    bool isHit() { return stage == closesthit || stage == anyhit; }
    bool takesPayload() { return isHit() || stage == miss || stage == callable; }
    bool traces() { return initialized && (takesPayload() || stage == raygeneration || stage == intersection); }
    bool isNumber(int at) { return like(parameterKind(at), "scalar", "vector", "matrix"); }

    verify(typeKind == "void", when: traces(), code: "attribute-stage", severity: error, at: target,
        message: "the {stage} shader `{targetName}` must return `void`");

    verify(parameterCount == (isHit() ? 2 : takesPayload() ? 1 : 0), when: traces(),
        code: "attribute-stage", severity: error, at: target,
        message: "the {stage} shader `{targetName}` must take {wantedParameters()}");

    verify(parameterDirection(0) == "inout" && !isNumber(0), when: traces() && takesPayload(),
        code: "attribute-stage", severity: error, at: parameter(0),
        message: "the payload of the {stage} shader `{targetName}` must be an `inout` struct");

    verify(!like(parameterDirection(1), "*out") && !isNumber(1), when: traces() && isHit(),
        code: "attribute-stage", severity: error, at: parameter(1),
        message: "the attributes of a hit must be an `in` struct, such as `BuiltInTriangleIntersectionAttributes`");

    string wantedParameters()
    {
        return isHit() ? "a payload and the hit's attributes" : takesPayload() ? "just a payload" : "no parameters";
    }
}

extension EntryPointAttribute : IRayTracingSignature {}
