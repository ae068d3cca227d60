enum PatchDomain
{
    /// Triangular patches, with three edge factors and one inside.
    tri,
    /// Four-sided patches, with four edge factors and two inside.
    quad,
    /// Sets of lines, with a factor for density and one for detail.
    isoline,
}

enum Partitioning
{
    /// Rounds each factor up to a whole number.
    integer,
    /// Rounds each factor up to a power of two.
    pow2,
    /// Changes smoothly between even numbers of segments.
    fractional_even,
    /// Changes smoothly between odd numbers of segments.
    fractional_odd,
}

enum HullTopology
{
    /// Separate points.
    point,
    /// Line segments.
    line,
    /// Triangles that wind clockwise.
    triangle_cw,
    /// Triangles that wind counter-clockwise.
    triangle_ccw,
}

enum Topology : HullTopology, MeshTopology {}

/// Sets the shape of the patches that are tessellated.
__stages(hull, domain, severity: misstaged())
__requiredBy(hull, domain, severity: validated())
__oneOf(patch, PatchDomain, severity: hlsl ? error : warning)
__example(!has(PatchConstantFuncAttribute) ? "tri" : factors() == 4 ? "quad" : factors() == 2 ? "isoline" : "tri")
attribute_syntax [domain(patch: string)] : DomainAttribute;

/// Sets how the tessellator divides an edge when its factor is not a whole number.
__stages(hull, severity: tessellatorSetting())
__requiredBy(hull, severity: validated())
__oneOf(mode, Partitioning, severity: hlsl || (spirv && compiled && mode == lowercase(mode)) ? error : warning)
attribute_syntax [partitioning(mode: string)] : PartitioningAttribute;

/// Sets the kind of primitive that the tessellator or the mesh shader puts out.
__stages(hull, mesh, severity: tessellatorSetting())
__requiredBy(hull, mesh, severity: hlsl || (stage == mesh && compiled) ? error : warning)
__oneOf(topology, Topology, severity: hlsl ? error : emitted())
__oneOf(topology, HullTopology, when: stage == hull, severity: hlsl ? validated() : emitted())
__oneOf(topology, MeshTopology, when: stage == mesh, severity: emitted())
__example(stage == mesh ? "triangle" : has(DomainAttribute) && isolines() ? "line" : "triangle_cw")
attribute_syntax [outputtopology(topology: string)] : OutputTopologyAttribute;

/// Sets how many control points the hull shader puts out. It runs once for each.
__stages(hull, severity: misstaged())
__requiredBy(hull, severity: hlsl ? error : warning)
__literal(when: slang)
__range(count, 1, 32, severity: hlsl ? error : warning)
__droppedWhenBad(count < 1 || count > 32, when: hlsl)
__example(3)
__differs("Slang only takes a literal here.")
attribute_syntax [outputcontrolpoints(count: int)] : OutputControlPointsAttribute;

/// Names the function that computes the tessellation factors, once for each patch.
__stages(hull, severity: misstaged())
__requiredBy(hull, severity: hlsl ? error : warning)
__oneOf(function, patchFunctions, code: hlsl ? "attribute-argument" : "undefined-name",
    severity: compiled && (hlsl || stage == hull) ? error : warning)
attribute_syntax [patchconstantfunc(function: string)] : PatchConstantFuncAttribute;

/// Promises the driver that no tessellation factor will be larger than `factor`.
__stages(hull, severity: misstaged())
__literal
__range(factor, 1, 64, severity: validated())
__example(16.0)
attribute_syntax [maxtessfactor(factor: float)] : MaxTessFactorAttribute;

attribute_interface ITessellatorSetting : IEntryAttribute
{
    /// Vulkan lets a domain shader set up the tessellator too, and Slang passes that on.
    Severity tessellatorSetting() { return slang && stage == domain ? none : warning; }
}

attribute_class OutputTopologyAttribute : ITessellatorSetting
{
    /// Slang only looks at the topology while it generates code, and then ignores its case.
    Severity emitted()
    {
        return slang && compiled && backend != "" && topology == lowercase(topology) ? error : warning;
    }

    bool isolines() { return DomainAttribute.patch == "isoline"; }
    bool surfaces() { return like(DomainAttribute.patch, "tri", "quad"); }

    verify(stage != hull || topology == "point" || (topology == "line" ? !surfaces() : !isolines()),
        code: "attribute-conflict", severity: validated(), at: topology,
        message: "the `{DomainAttribute.patch}` domain cannot put out `{topology}`");

    int corners() { return topology == "line" ? 2 : 3; }

    verify(indicesOfAnotherWidth(corners()) == 0, when: hlsl && stage == mesh && like(topology, "line", "triangle"),
        code: "attribute-conflict", severity: compiled ? error : warning, at: indicesOfAnotherWidth(corners()),
        message: "the topology is `{topology}`, so each element of the indices must be a `uint{corners()}`");
}

attribute_class PartitioningAttribute : ITessellatorSetting
{
    verify(mode != "pow2" || !spirv || !compiled, severity: error, at: mode,
        message: "SPIR-V has no `pow2` partitioning: use `integer`");
}

attribute_class DomainAttribute : IEntryAttribute
{
    int edges() { return patch == "quad" ? 4 : patch == "tri" ? 3 : 2; }
    int insides() { return patch == "quad" ? 2 : 1; }
    string carrier() { return stage == domain ? "" : PatchConstantFuncAttribute.function; }
    int factors() { return factorCount(carrier(), "SV_TessFactor"); }
    int insideFactors() { return factorCount(carrier(), "SV_InsideTessFactor"); }
    /// Vulkan always has four edge factors, and ignores those that a patch does not need.
    bool hasSpareFactors() { return factors() > edges() && (vulkan || (slang && backend == "")); }

    verify(stage != hull || factors() == edges() || hasSpareFactors(),
        code: "attribute-conflict", severity: validated(), at: patch,
        message: "the `{patch}` domain has {edges()} edge factors, but the patch function puts out {factors()}");

    verify(factors() == edges(), when: hlsl && !vulkan && stage == domain,
        code: "attribute-conflict", severity: validated(), at: patch,
        message: "the `{patch}` domain has {edges()} edge factors, but `{targetName}` takes {factors()}");

    verify(insideFactors() == insides(), when: hlsl && !vulkan && patch != "isoline" && factors() == edges(),
        code: "attribute-conflict", severity: validated(), at: patch,
        message: "`SV_InsideTessFactor` has {insideFactors()} factors here, but the `{patch}` domain has {insides()}");
}

attribute_class OutputControlPointsAttribute : IEntryAttribute
{
    verify(patchesOfAnotherSize(PatchConstantFuncAttribute.function, count) == 0,
        when: hlsl && stage == hull && count >= 1 && count <= 32, code: "attribute-conflict",
        severity: compiled ? error : warning, at: patchesOfAnotherSize(PatchConstantFuncAttribute.function, count),
        message: "`{targetName}` puts out {count} control points, so this `OutputPatch` must have as many");
}

attribute_class PatchConstantFuncAttribute : IEntryAttribute {}
attribute_class MaxTessFactorAttribute : IEntryAttribute {}
