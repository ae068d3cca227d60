import pytest

from shadels.ide.answers import ItemKind
from shadels.ide.completion.providers import completions
from tests.support import at_cursor

HLSL = "main.hlsl"
BOTH = pytest.mark.parametrize("name", ["main.slang", HLSL])
DECLARATIONS = """
/// A source of light.
struct Light { float3 direction; float power; static const int most = 2; float at(float d) { return power / d; } };
enum class Mode { Off, On };
namespace sky { float fog(float depth) { return depth; } }
cbuffer Frame { float4x4 view; Light sun; }
Texture2D<float4> albedo; SamplerState smooth; StructuredBuffer<Light> lights; ConstantBuffer<Light> moon;
#define SUN sun
"""
MEMBERS = ["direction", "power", "at", "most"]


def body(code):
    return f"{DECLARATIONS}void main(uint3 id)\n{{\n    Light lamp; float3 v;\n    {code}\n    float later = 1;\n}}\n"


def labels(text, *arguments, trigger=None, **options):
    return [item.label for item in completions(*at_cursor(text, *arguments, **options), trigger).items]


def item(label, text, *arguments, **options):
    return next(each for each in completions(*at_cursor(text, *arguments, **options)).items if each.label == label)


@BOTH
@pytest.mark.parametrize(
    "code",
    [
        "lamp.$0", "lamp.po$0;", "lights[id.x].$0", "moon.$0", "SUN.$0", "(lamp).$0", "return lamp.$0",
        "if (id.x > 0) lamp.$0", "sky::fog(lamp.$0", "Light copy = { lamp.$0", "lamp\n    .$0", "lights.Load(0).$0",
    ],
)  # fmt: skip
def test_members(code, name):
    assert labels(body(code), name, trigger=".")[:4] == MEMBERS


@BOTH
@pytest.mark.parametrize("above", ["v.", "float y = v", "sky::fog(1,", "if (v.x", "[unroll", "v[", 'printf("a'])
def test_members_below_a_half_typed_line(above, name):
    assert labels(body(f"{above}\n    lamp.$0"), name) == MEMBERS


@BOTH
@pytest.mark.parametrize("above", ["v.", "float y = v", "sky::fog(", "sky::fog(1,", "v = v +", "if (v.x", "v["])
def test_a_local_below_a_half_typed_line_is_known(above, name):
    assert labels(body(f"{above}\n    Light torch = lamp;\n    torch.$0"), name) == MEMBERS


def test_members_come_through_bases_extensions_and_generics():
    text = """
        struct Base<T> { T value; private int secret; __init() {} }
        struct Derived : Base<float2> { int own; }
        extension Derived { void extra() {} }
        void f(Derived d) { d.$0 }
    """
    assert labels(text) == ["own", "value", "extra"]
    assert item("value", text).detail == "float2 Base.value"


@BOTH
def test_methods_of_a_resource_are_listed_once_with_docs(name):
    found = labels(body("albedo.$0"), name)
    assert found.count("Sample") == 1
    assert not [label for label in found if label.startswith("__")]
    sample = item("Sample", body("albedo.$0"), name)
    assert sample.kind is ItemKind.METHOD
    assert "overload" in sample.detail
    assert "filtered" in sample.doc()


@BOTH
def test_types_and_namespaces(name):
    assert labels(body("Mode::$0"), name) == ["Off", "On"]
    assert labels(body("sky::$0"), name) == ["fog"]
    assert labels(body("Light::$0"), name)[0] == "most"


def test_swizzles_fit_the_type_and_grow_with_typing():
    assert labels(body("v.$0"), HLSL) == ["x", "y", "z", "xy", "xyz", "r", "g", "b", "rg", "rgb"]
    assert labels(body("v.zy$0"), HLSL)[:4] == ["zy", "zyx", "zyy", "zyz"]
    assert item("zyx", body("v.zy$0"), HLSL).detail == "float3"
    assert {"_m33", "_44"} <= set(labels(body("view.$0"), HLSL))


@BOTH
def test_the_nearest_names_come_first_and_later_locals_not_at_all(name):
    found = labels(body("l$0"), name)
    assert found.index("lamp") < found.index("lights") < found.index("lerp")
    assert "later" not in found
    assert len(found) == len(set(found))


@BOTH
def test_an_empty_word_gets_some_of_everything(name):
    found = completions(*at_cursor(body("$0"), name))
    assert found.is_incomplete
    assert {"v", "id", "view", "Light", "sky", "SUN", "for", "float3", "saturate"} <= {
        each.label for each in found.items
    }


@pytest.mark.parametrize("code", ["Mode m = $0", "Mode m; if (m == $0", "Mode m; switch (m) { case $0 }", "use($0"])
def test_the_cases_of_an_expected_enum_come_first(code):
    text = body(code).replace("void main", "void use(Mode mode) {}\nvoid main")
    assert labels(text)[:2] == ["Mode.Off", "Mode.On"]
    assert labels(text, HLSL)[:2] == ["Mode::Off", "Mode::On"]


@BOTH
def test_what_has_the_expected_type_comes_first(name):
    assert labels(body("albedo.Sample($0"), name)[0] == "smooth"
    assert labels(body("lamp = s$0"), name)[0] == "sun"
    assert labels("float4 f(float4 colour, int count) { return $0 }", name)[0] == "colour"


def test_a_half_typed_type_does_not_hide_the_one_below():
    assert "Light" in labels("struct Light {};\nLi$0\nLight lamp;")


def test_letters_may_skip_to_the_next_word_of_a_name():
    assert "WaveActiveSum" in labels(body("was$0"))
    assert labels(body("sat$0"))[0] == "saturate"


def test_a_long_list_is_cut_and_says_so():
    many = "".join(f"float value{number};\n" for number in range(500))
    cut = completions(*at_cursor(many + "void f() { val$0 }"))
    assert cut.is_incomplete
    assert len(cut.items) < 150
    narrowed = completions(*at_cursor(many + "void f() { value499$0 }"))
    assert (narrowed.items[0].label, narrowed.is_incomplete) == ("value499", False)


def test_a_local_hides_a_global():
    assert item("count", "float count; void f() { int count; cou$0 }").detail == "int count"


def test_a_method_sees_its_fields_and_generic_parameters():
    assert labels("struct S<T> { int size; void f(T given) { $0 } }")[:4] == ["given", "size", "f", "T"]


def test_imports_offer_only_what_they_export():
    files = {"shapes.slang": "module shapes;\n/// How far.\npublic float shapeReach() {}\nfloat shapeSecret() {}"}
    text = "import shapes;\nvoid f() { shape$0 }"
    assert labels(text, files=files) == ["shapeReach"]
    assert item("shapeReach", text, files=files).doc() == "How far."


def test_includes_offer_their_declarations_and_macros():
    files = {"fog.hlsli": "#define FOG_ON 1\nfloat fogAmount;"}
    assert set(labels('#include "fog.hlsli"\nvoid f() { fog$0 }', HLSL, files=files)) == {"FOG_ON", "fogAmount"}


def test_keywords_suit_the_place_and_the_dialect():
    assert "return" in labels(body("ret$0"))
    assert "return" not in labels(body("v = ret$0"))
    assert "return" not in labels("ret$0")
    assert "import" in labels("imp$0")
    assert "import" not in labels("imp$0", HLSL)


@pytest.mark.parametrize("text", ["$0", "struct S { $0 }", "void f(int a, $0)", "func f(a: $0) {}", "static const $0"])
def test_a_declaration_starts_with_a_type(text):
    found = labels(DECLARATIONS + text)
    assert {"Light", "float4", "Texture2D"} <= set(found)
    assert not {"albedo", "lerp"} & set(found)


@pytest.mark.parametrize(
    "code", ["float $0", "Light la$0", "Texture2D<float> $0", "v = 1.$0", "v = 2$0", "// $0", "/* a $0 */", '"a$0"']
)
def test_nothing_for_a_new_name_a_number_a_comment_or_a_string(code):
    assert labels(body(code)) == []


@pytest.mark.parametrize("code", ["sky::fog($0", "sky::fog(1,$0", "v.x <$0", "v.x >$0", "v.x /$0", "v.x ? 1 :$0"])
def test_an_operator_that_is_also_a_trigger_opens_no_list(code):
    assert labels(body(code), trigger=code[-3]) == []
    assert "lamp" in labels(body(code))


@BOTH
@pytest.mark.parametrize("rest", [") {}", "SV_) {}", ""])
def test_semantics_suit_the_stage(rest, name):
    found = labels(f'[shader("compute")] [numthreads(1, 1, 1)]\nvoid main(uint3 id : $0{rest}', name)
    assert "SV_DispatchThreadID" in found
    assert not {"SV_Target", "SV_VertexID", "TEXCOORD"} & set(found)


@BOTH
def test_semantics_suit_the_direction(name):
    result = labels('[shader("pixel")] float4 main(float4 p : SV_Position) : $0\n{}', name)
    assert "SV_Target" in result
    assert "SV_IsFrontFace" not in result
    assert {"SV_Position", "SV_Target", "TEXCOORD"} <= set(labels("struct S { float4 a[2] : $0 };", name))


def test_a_global_takes_a_slot():
    assert labels("Texture2D t : $0", HLSL) == ["register"]
    assert labels("cbuffer C { float a : $0; }", HLSL) == ["packoffset"]
    assert labels("Texture2D t : register($0);", HLSL) == []


def test_directives_and_macros():
    assert {"include", "ifdef"} <= set(labels("#$0", trigger="#"))
    assert "pack_matrix" in labels("#pragma $0", HLSL)
    assert labels("#define FAST 1\nint fuel;\n#ifdef F$0\n#endif", defines={"FANCY": "1"}) == ["FAST", "FANCY"]
    assert "defined" in labels("#if $0")
    assert labels("#define $0") == []
    assert labels(DECLARATIONS + "#define POWER(scale) scale * sun.$0") == MEMBERS


def test_nothing_for_a_new_enum_case():
    assert labels("enum E { A = 1, $0 }") == []
    assert "A" in labels("enum E { A = 1, B = $0 }")


def test_shaderlab_gets_completions_only_in_its_programs():
    shader = 'Shader "S" {\nProperties { %s }\nSubShader { Pass {\nHLSLPROGRAM\n%s\nENDHLSL\n} } }'
    assert labels(shader % ("flo$0", ""), "main.shader") == []
    assert "float4" in labels(shader % ("", "flo$0"), "main.shader")


def test_include_paths(tmp_path):
    for path in ("lib/noise.hlsli", "lib/notes.txt", "lib/deep/more.hlsli"):
        (tmp_path / path).parent.mkdir(exist_ok=True)
        (tmp_path / path).touch()
    options = {"include_dirs": (str(tmp_path),), "virtual_dirs": {"/Engine": str(tmp_path / "lib")}}
    assert labels('#include "lib/$0"', HLSL, **options) == ["deep", "noise.hlsli"]
    assert labels("#include <lib/no$0", HLSL, **options) == ["deep", "noise.hlsli"]
    assert labels('#include "/Engine/deep/$0"', HLSL, **options) == ["more.hlsli"]
    assert item("Engine", '#include "/$0"', HLSL, **options).text == "Engine/"
    assert completions(*at_cursor('#include "lib/no$0ise.hlsli"', HLSL, **options)).span.text == "noise.hlsli"


def test_modules():
    files = {"scene/hit-info.slang": "", "scene/data.hlsli": "", "util.slang": ""}
    assert labels("import $0", files=files) == ["scene", "util"]
    assert labels("__exported import scene.$0;", files=files) == ["hit_info"]
    assert labels('import "scene/$0";', files=files) == ["hit-info.slang"]


def test_another_import_shows_where_the_modules_are():
    files = {"engine/scene/camera.slang": "", "engine/math/ray.slang": ""}
    assert labels("import scene.camera;\nimport math.$0", "engine/passes/blur/main.slang", files=files) == ["ray"]


@BOTH
def test_a_variable_is_not_offered_in_its_own_initializer(name):
    assert labels(body("float3 tint = $0"), name)[0] == "v"
    assert "tint" not in labels(body("float3 tint = v * $0"), name)
    assert "tint" in labels(body("float3 tint = v; tint = $0"), name)
    assert "tint" in labels(body("float3 tint = v, other = $0"), name)


@BOTH
def test_values_come_before_types_but_for_a_generic_argument(name):
    offered = labels(body("abs($0"), name)
    assert offered.index("moon") < offered.index("Light")
    assert labels(body("StructuredBuffer<$0"), name)[0] == "Light"


@pytest.mark.parametrize(
    "code",
    ["struct A : $0", "void f<T : $0", "void f<T>(T t) where T : $0", "struct A : IShape, $0", "extension S : $0"],
)
def test_interfaces_come_first_in_a_bound(code):
    assert labels(f"struct S {{}}\ninterface IShape {{}}\n{code}")[:2] == ["IShape", "IArithmetic"]


@BOTH
def test_namespaces_come_first_after_using_namespace(name):
    assert labels(DECLARATIONS + "using namespace $0", name)[0] == "sky"


@pytest.mark.parametrize("member", ["property float x { $0 }", "__subscript(int i) -> float { get; $0 }"])
def test_accessors(member):
    assert labels(f"struct S {{ {member} }}") == ["get", "set", "ref"]


@BOTH
def test_everyday_built_ins_come_first(name):
    assert labels(body("RayQuery<0> query; query.$0"), name)[:2] == ["TraceRayInline", "Proceed"]
    assert labels('[shader("pixel")] float4 main() : $0 { return 0; }', name)[0] == "SV_Target"


@pytest.mark.parametrize(
    ("code", "first"),
    [
        ("Mode both = Mode.On | $0", "Mode.Off"),
        ("Mode modes[2] = { Mode.On, $0", "Mode.Off"),
        ("float watts; int n; Light made = { v, $0", "watts"),
        ("if (lamp is $0", "Light"),
    ],
)
def test_what_suits_comes_first_in_flags_lists_and_casts(code, first):
    assert labels(body(code))[0] == first
