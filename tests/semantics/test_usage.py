"""Whether `tex` surely survives optimising. With DXC set to the compiler's path, the tables are held against it."""

import os
import re
import subprocess

import pytest

from shadels.semantics.usage.reach import may_use
from shadels.semantics.usage.survivors import surely_used
from tests.support import program_of

SHADER = """
Texture2D<float4> tex;
RWBuffer<float4> results;
RWByteAddressBuffer bytes;
static const bool kOn = true;
static const bool kOff = false;
static const float kWeights[2] = { 0.25, 0 };
static float4 carried = 0;
enum Mode { Plain, Textured };
struct Pair { float4 a; float4 b; float4 first() { return a; } void fill() { a = tex.Load(0); } };
float4 fetch() { return tex.Load(0); }
float4 later();
float4 pick(bool textured) { if (textured) return fetch(); return 1; }
float4 second(float4 a, float4 b) { return b; }
float4 from(Texture2D<float4> source) { return source.Load(0); }
float4 scaled(float by = 0) { return fetch() * by; }
void produce(out float4 value) { value = fetch(); }
void emit(RWBuffer<float4> target, float4 value) { target[0] = value; }
float4 main(float4 v : V, uint n : N) : SV_Target { BODY }
float4 later() { return fetch(); }
"""
SURVIVES = [
    "return tex.Load(0);",
    "return fetch() * 2 + v;",
    "return later();",
    "return pick(true);",
    "return pick(v.x > 0);",
    "return from(tex);",
    "return scaled(2);",
    "return second(1, fetch());",
    "float4 c = tex[uint2(0, 0)]; return c.xxxx;",
    "float4 c = fetch(); c.a = 1; return c;",
    "float4 c = 0; c.rg = fetch().rg; return c;",
    "float4 c; produce(c); return c;",
    "return float4(fetch().rgb, 1);",
    "return dot(float4(fetch().rgb, 1), v);",
    "return lerp(v, fetch(), 0.5);",
    "return (fetch() * float4(v.xyz, 1)).xyzx;",
    "return float4(fetch().xy, 0, 1).x;",
    "float2x2 m; m[0] = v.xy; m[1] = float2(0, 1); return mul(m, fetch().xy).xyxy;",
    "return max(fetch(), 0);",
    "return fetch() * kWeights[0];",
    "return kOn ? fetch() : 0;",
    "return fetch().x > 0 ? 1 : 0;",
    "return fetch().x > 0 ? v.x + 1 : v.y + 1;",
    "return v.x > 0 && fetch().x > 0;",
    "if (kOn) return fetch(); return 0;",
    "if (n == 3) return 0; return fetch();",
    "if (fetch().x > 0) return 1; return 0;",
    "float4 c = v; if (fetch().x > 0) c *= 2; return c;",
    "if (fetch().a < 0.5) discard; return 1;",
    "clip(fetch().a); return 1;",
    "results[0] = fetch(); return 0;",
    "results[(uint)fetch().x] = 1; return 0;",
    "if (fetch().x > 0) return 0; results[0] = 1; return 0;",
    "emit(results, fetch()); return 0;",
    "bytes.Store(0, asuint(fetch().x)); return 0;",
    "float4 sum = 0; for (int i = 0; i < 4; i++) sum += tex.Load(i); return sum / 4;",
    "float4 sum = 0; for (uint i = 0; i < n; ++i) { if (i == 7) break; sum += tex.Load(i); } return sum;",
    "float4 c = 0; do { c = fetch(); } while (false); return c;",
    "switch (n) { case 1: return fetch(); default: break; } return 0;",
    "switch (Textured) { case Plain: return 0; case Textured: return fetch(); } return 0;",
    "Pair p; p.a = fetch(); p.b = 0; return p.a;",
    "Pair p = (Pair)0; p.fill(); return p.first();",
    "float4 list[2]; list[0] = 0; list[1] = fetch(); return list[1];",
    "carried = fetch(); return carried;",
    "uint w, h; tex.GetDimensions(w, h); return w;",
]
DROPPED = [
    "return 0;",
    "fetch(); return 0;",
    "float4 unused = fetch(); return v;",
    "float4 c = fetch(); c = v; return c;",
    "float4 c = fetch(); c.xyzw = v; return c;",
    "float4 c = v; c.x = fetch().x; return c.yyyy;",
    "float4 tex = v; return tex;",
    "return pick(false);",
    "return pick(kOff && v.x > 0);",
    "return scaled();",
    "return second(fetch(), 1);",
    "return fetch() * 0;",
    "return (fetch() * float4(v.xyz, 0)).w;",
    "return fetch() * kWeights[1];",
    "return fetch() * (int)0.5;",
    "return fetch() * sin(0);",
    "return lerp(v, fetch(), 0);",
    "return lerp(fetch(), v, 1);",
    "return float4(fetch().x, v.yzw).yyyy;",
    "return (float)float2(v.x, fetch().x);",
    "return kOff ? fetch() : 0;",
    "return fetch().x > 0 ? 1 : 1;",
    "return fetch().x > 0 || kOn;",
    "if (fetch().x > 0) return sin(v) + 1; else return second(0, sin(v) + 1);",
    "uint bits = asuint(fetch().x); return bits - bits;",
    "if (kOff) return fetch(); return 0;",
    "if (kOn) return 0; return fetch();",
    "if (n < 0) return fetch(); return 0;",
    "if (v.x > 0 && kOff) return fetch(); return 0;",
    "if (abs(-1) > 2) return fetch(); return 0;",
    "if (abs(-3) > 2) return 0; return fetch();",
    "float4 c = fetch(); if (abs(-3) > 2) c = 0; return c;",
    "if (fetch().x > 0) { float4 unused = 1; } return 0;",
    "if (fetch().x > 0) { float4 unused = 1; } results[0] = 1; return 0;",
    "for (int i = 0; i < 0; i++) return fetch(); return 0;",
    "float4 c = fetch(); for (int i = 0; i < 4; i++) if (i == 3) c = v; return c;",
    "switch (Plain) { case Plain: return 0; default: return fetch(); }",
    "Pair p; p.a = fetch(); p.b = v; return p.b;",
    "Pair p = { fetch(), v }; return p.b;",
    "float4 list[2] = { fetch(), v }; return list[1];",
    "carried = fetch(); return v;",
    "float4 c = results[0]; c.x = fetch().x; return v;",
]


def main_of(body):
    return program_of(SHADER.replace("BODY", body), "main.hlsl").scope.named("main")[0]


def names(symbols):
    return {symbol.name for symbol in symbols}


@pytest.mark.parametrize("body", SURVIVES)
def test_survives(body):
    assert "tex" in names(surely_used(main_of(body))) & names(may_use(main_of(body)))


@pytest.mark.parametrize("body", DROPPED)
def test_is_dropped(body):
    assert "tex" not in names(surely_used(main_of(body)))


@pytest.mark.skipif("DXC" not in os.environ, reason="set DXC to the compiler's path")
@pytest.mark.parametrize("body", SURVIVES + DROPPED)
def test_dxc_agrees(body, tmp_path):
    path = tmp_path / "main.hlsl"
    path.write_text(SHADER.replace("BODY", body))
    listing = subprocess.run(
        [os.environ["DXC"], "-T", "ps_6_6", path], check=True, capture_output=True, text=True
    ).stdout
    assert bool(re.search(r"^; tex +texture", listing, re.MULTILINE)) == (body in SURVIVES)


@pytest.mark.parametrize(
    "body", ["if (USE_TEXTURE) return fetch(); return 0;", "return engine(fetch());", "return fetch() *"]
)
def test_what_cannot_be_followed_is_not_sure(body):
    assert "tex" not in names(surely_used(main_of(body)))


def test_a_constant_that_a_later_round_of_a_loop_changes_is_not_trusted():
    body = "bool found = false; for (int i = 0; i < 4; i++) if (i == 2) found = true; return found ? 0 : fetch();"
    assert "tex" not in names(surely_used(main_of(body)))


def test_outputs_count_and_a_cbuffer_stands_for_its_fields():
    text = (
        "cbuffer Frame { float time; }; float gain; float idle; void main(out float c : SV_Target) { c = time * gain; }"
    )
    assert names(surely_used(program_of(text, "main.hlsl").scope.named("main")[0])) == {"Frame", "gain"}


def test_recursion_and_a_wide_call_tree_end():
    levels = "".join(f"float f{n}() {{ return f{n - 1}() + f{n - 1}() + f{n - 1}(); }}" for n in range(1, 12))
    text = f"RWBuffer<float> o; float f0() {{ return f0(); }} {levels} void main() {{ o[0] = 1; f11(); }}"
    assert names(surely_used(program_of(text, "main.hlsl").scope.named("main")[0])) == {"o"}


def test_may_use_leaves_out_what_no_word_leads_to():
    assert "tex" not in names(may_use(main_of("return second(v, results[0]);")))
