"""Seeded random structs, held against the real compilers.

With SLANGC or DXC set to a compiler's path, 200 structs are compared under each rule. Without, the first few are held
against layout_sample.json, which holds what the compilers said. Set RECORD=1 as well to write that file again.
"""

import json
import os
import random
import re
import subprocess
from pathlib import Path

import pytest

from shadels.semantics.layout.uses import layouts_of
from tests.support import program_of

SAMPLE = Path(__file__).with_name("layout_sample.json")
SAMPLE_SIZE = 20
SCALARS = ["float"] * 4 + ["int", "uint", "bool", "half", "uint16_t", "double", "int64_t"]
# The compiler, the buffer's type and the target.
RULES = {
    "constant buffer": ("SLANGC", "ConstantBuffer<{}>", "hlsl"),
    "structured buffer": ("SLANGC", "StructuredBuffer<{}>", "hlsl"),
    "std140": ("SLANGC", "ConstantBuffer<{}>", "spirv"),
    "std430": ("SLANGC", "StructuredBuffer<{}>", "spirv"),
    "scalar": ("SLANGC", "StructuredBuffer<{}, ScalarDataLayout>", "spirv"),
    "DXC constant buffer": ("DXC", "ConstantBuffer<{}>", "dxil"),
    "DXC structured buffer": ("DXC", "StructuredBuffer<{}>", "dxil"),
}


def random_field(rng, index, small_structs):
    scalar, shape = rng.choice(SCALARS), rng.random()
    if shape < 0.15 and small_structs:
        type = rng.choice(small_structs)
    elif shape < 0.35:
        type = f"{rng.choice(['', 'row_major ', 'column_major '])}{scalar}{rng.randint(1, 4)}x{rng.randint(1, 4)}"
    else:
        type = scalar + rng.choice(["", "", "1", "2", "3", "3", "4"])
    sizes = "".join(f"[{rng.randint(1, 3)}]" for _ in range(rng.choice([0, 0, 0, 0, 0, 1, 1, 2])))
    return f"{type} f{index}{sizes};"


def random_shader(rule, count):
    rng, lines, small_structs = random.Random(2026), [], []
    for number in range(count):
        fields = [random_field(rng, index, small_structs) for index in range(rng.randint(1, 7))]
        lines.append(f"struct S{number} {{ {' '.join(fields)} float last; }};")
        lines.append(f"{RULES[rule][1].format(f'S{number}')} b{number};")
        if len(fields) < 3 and not any(re.match(r"S.*\[", field) for field in fields):
            # Without `last`, so that structs of every alignment get nested.
            lines.append(f"struct Small{number} {{ {' '.join(fields)} }};")
            small_structs.append(f"Small{number}")
    element = "" if "Constant" in RULES[rule][1] else "[0]"
    total = " + ".join(f"b{number}{element}.last" for number in range(count))
    return "\n".join([*lines, f"float4 main() : SV_Target {{ return {total}; }}"])


def our_offsets(rule, count):
    compiler, _, target = RULES[rule]
    name = "main.slang" if compiler == "SLANGC" else "main.hlsl"
    scope = program_of(random_shader(rule, count), name, target=target, enable_16bit_types=True).scope
    layouts = (layouts_of(scope.named(f"b{number}")[0])[0].layout for number in range(count))
    return [[field.offset for field in layout.fields] for layout in layouts]


def slangc_offsets(path, target):
    reflection = path.with_suffix(".json")
    flags = ["-target", target, "-entry", "main", "-stage", "fragment", "-no-codegen", "-reflection-json", reflection]
    if "ScalarDataLayout" in path.read_text():
        # The generated code obeys that argument, but reflection only this flag.
        flags.append("-fvk-use-scalar-layout")
    subprocess.run([os.environ["SLANGC"], "-lang", "slang", path, *flags], check=True)
    buffers = (parameter["type"] for parameter in json.loads(reflection.read_text())["parameters"])
    structs = (buffer.get("elementType") or buffer["resultType"] for buffer in buffers)
    return [[field["binding"]["offset"] for field in struct["fields"]] for struct in structs]


def dxc_offsets(path, target):
    """From the comments of the listing, where the fields of a buffer's struct are indented by 11."""
    command = [os.environ["DXC"], "-T", "ps_6_6", "-enable-16bit-types", "-Vd", path]
    listing = subprocess.run(command, check=True, capture_output=True, text=True).stdout
    blocks = re.findall(r"^; (?:cbuffer|Resource bind info for) b(\d+)\n(.*?)^; }", listing, re.MULTILINE | re.DOTALL)
    indent = 11 if "; cbuffer" in listing else 7
    offsets = {int(n): re.findall(rf"^; {{{indent}}}\S.*; Offset: +(\d+)", text, re.MULTILINE) for n, text in blocks}
    return [list(map(int, offsets[number])) for number in sorted(offsets)]


@pytest.mark.parametrize("rule", RULES)
def test_offsets_equal_the_compilers(rule, tmp_path):
    compiler, _, target = RULES[rule]
    if compiler not in os.environ:
        pytest.skip(f"set {compiler} to the compiler's path")
    path = tmp_path / "structs.hlsl"
    path.write_text(random_shader(rule, 200))
    expected = (slangc_offsets if compiler == "SLANGC" else dxc_offsets)(path, target)
    if os.environ.get("RECORD"):
        recorded = json.loads(SAMPLE.read_text()) | {rule: expected[:SAMPLE_SIZE]}
        SAMPLE.write_text("{\n" + ",\n".join(f'"{name}": {rows}' for name, rows in recorded.items()) + "\n}\n")
    assert our_offsets(rule, 200) == expected


@pytest.mark.parametrize(
    ("rule", "recorded"), json.loads(SAMPLE.read_text()).items(), ids=lambda value: str(value)[:22]
)
def test_offsets_equal_the_recorded_sample(rule, recorded):
    assert our_offsets(rule, SAMPLE_SIZE) == recorded
