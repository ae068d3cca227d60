"""Shaders of any size, for measuring how costs grow."""

_PART = """
struct Surface{n}
{{
    float3 normal;
    float roughness;

    float shade(float3 light)
    {{
        return saturate(dot(normal, light)) * (1 - roughness);
    }}
}};

/// Blends a few taps.
float blend{n}(Surface{n} surface, float3 light, int taps)
{{
    float total = 0;
    for (int i = 0; i < taps; i++)
    {{
        float weight = exp(-float(i) / 4);
        total += weight * surface.shade(light * weight);
    }}
    return total > 1 ? 1 : total;
}}
"""
_STEP = """    float value{n} = total * {n}.5 + sin(x);
    for (int i = 0; i < 4; i++)
    {{
        total += value{n} * float(i); }}
"""


def module(lines: int) -> str:
    return "".join(_PART.format(n=n) for n in range(lines // _PART.count("\n")))


def long_function(lines: int) -> str:
    steps = "".join(_STEP.format(n=n) for n in range(lines // _STEP.count("\n")))
    return f"float run(float x)\n{{\n    float total = 0;\n{steps}    return total;\n}}\n"


def long_initializer(elements: int) -> str:
    rows = "".join(f"    {', '.join(f'{row + n}.5' for n in range(10))},\n" for row in range(0, elements, 10))
    return f"static const float table[] = {{\n{rows}}};\n{module(100)}"
