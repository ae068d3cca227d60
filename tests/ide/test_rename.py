import re

import pytest

from shadels.ide.rename.edits import prepare_rename, rename
from shadels.ide.rename.refusal import Refusal
from shadels.project.workspace import Workspace
from shadels.semantics.program import program_for
from tests.ide.marks import texts_with, unmarked, written

BOTH = pytest.mark.parametrize("name", ["main.slang", "main.hlsl"])


def assert_renames(text, *arguments, to="fresh", notice=None, **options):
    """Each `«...»` becomes the new name, and each `«...→other»` becomes `other`."""
    plain = re.sub("→[^»]*", "", text)
    program, offset = unmarked(plain, *arguments, **options)
    edits, notices = rename(program, offset, to)
    wanted = {
        file: re.sub("«[^»→]*(?:→([^»]*))?»", lambda mark: mark[1] or to, content)
        for file, content in written(text, *arguments, **options).items()
    }
    assert texts_with(program, edits) == wanted
    assert notice in " ".join(notices) if notice else not notices


def assert_refused(reason, text, *arguments, to="fresh", **options):
    with pytest.raises(Refusal, match=re.escape(reason)):
        rename(*unmarked(text, *arguments, **options), to)


@BOTH
@pytest.mark.parametrize(
    "text",
    [
        "static const int «$0TILE» = 8; [numthreads(«TILE», 1, 1)] void main() { [unroll(«TILE»)] for (;;) {} }",
        'void «$0patch»() {} [patchconstantfunc("«patch»")] void main() { printf("patch"); }',
        'void «patch»() {} [patchconstantfunc("«$0patch»")] void main() {}',
        "float «f»(float x); float «$0f»(float x) { return «f»(x); } float f(int2 x) { return 0; }",
        "struct V { float4 «$0COLOR» : COLOR; }; float4 f(V v) : COLOR { return v.«COLOR»; }",
        "Texture2D «$0t0» : register(t0); float4 f() { return «t0».Load(0); }",
        "struct V { sample float «$0sample» : A; }; float f(V v) { return v.«sample»; }",
        "cbuffer C { float «$0f»; } float g() { return «f» * 1.f; }",
        "struct P { float «$0x»; }; float f(P p, float2 v) { return p.«x» + v.x; }",
        "#define SQUARE(a) ((a) * (a))\nfloat f(float «$0a») { return SQUARE(«a»); }",
        "#define CHECK(a)\nstruct S { int «$0n»; }; void f(S s[2]) { CHECK(s[0].«n» > 0); }",
        "float «$0g»;\n#define USED «g»\n#define UNUSED («g» + 1)\n#define OTHER(g) g\nfloat f() { return USED; }",
        "#define NEXT «i»++\nvoid f() { int «$0i»; NEXT; }\nvoid g() { int i; }",
        "#define SWAP(a, b) { int «$0t» = a; a = b; b = «t»; }\nvoid f(int x, int y) { SWAP(x, y) SWAP(y, x) }",
        "#define DECLARE(n) float n;\nDECLARE(«g») float f() { return «$0g»; }",
        "#define «$0N» 4\n#define M («N» + 1)\n#if «N»\n#else\nint a[«N»];\n#endif\n#undef «N»\nint N;",
        "#define «$0twice»(x) (2 * x)\nint f(int twice) { return «twice»(twice); }",
        "#define F(«$0a», b) «a» + b",
        "float «$0g»;\nvoid f() {\n    float y = lerp(«g»,\n    float z = «g»;\n}",
    ],
)
def test_renames_in_both_dialects(text, name):
    assert_renames(text, name)


@pytest.mark.parametrize(
    "text",
    [
        "void «$0back»(inout DifferentialPair<float> x, float d) {} [BackwardDerivative(«back»)] float f(float x);",
        "[__AttributeUsage(_AttributeTargets.Var)] struct «$0Hot» {} [«Hot»] int x;",
        "interface I { int «f»(); } struct A : I { int «$0f»() { return 1; } } struct B : I { int «f»() { return 2; } }"
        " struct C { int f() { return 3; } } int g<T : I>(T t, C c) { return t.«f»() + c.f(); }",
        "interface I { associatedtype «$0E»; «E» get(); } struct A : I { typealias «E» = int; int get(); }",
        "interface I { property int «n» { get; } } struct A : I { int «$0n»; }",
        "interface I { int «f»(); } struct Base { int «$0f»(); } struct A : Base, I {}",
        "interface I { int «$0f»() { return 1; } } struct A : I { override int «f»() { return 2; } }",
        "struct Box<«$0T»> { «T» item; «T» get<U>(U u) where U == «T» { return item; } } struct Other<T> { T t; }",
        "struct B<T> {} extension<T : __BuiltinRealType> B<T> { void f(T t); }"
        " extension<T, let N : int> B<vector<T, N>> { void «$0f»(vector<T, N> t); } void g(B<float2> b) { b.«f»(0); }",
        "void f() { let g = (int «$0a») => «a» + 1; int a; }",
        "float f(float «$0x») { return spirv_asm { %x : $$float = OpCopyObject $«x» }; }",
        "void f() { «$0outer»: for (;;) { break «outer»; } }",
        "int «$0spirv»; [require(spirv)] void f() { __target_switch { case spirv: «spirv» = 1; } }",
    ],
)
def test_renames_in_slang(text):
    assert_renames(text)


@pytest.mark.parametrize(
    "text",
    [
        "struct S { int «f»(); }; int S::«$0f»() { return 1; }",
        "template <typename T> T «$0id»(T t) { return t; } template <> int «id»<int>(int t) { return «id»(1.0); }",
        "struct «S»; struct «$0S» { int n; }; «S» s;",
        'void «$0hit»() {} TriangleHitGroup group = { "", "«hit»" };',
        "#pragma kernel «Blur»\n[numthreads(1, 1, 1)] void «$0Blur»() {}",
        "#pragma kernel «$0Blur»\n[numthreads(1, 1, 1)] void «Blur»() {}",
        "float4 «$0VS»() : POSITION { return 0; } technique T { pass P { VertexShader = compile vs_3_0 «VS»(); } }",
    ],
)
def test_renames_in_hlsl(text):
    assert_renames(text, "main.hlsl")


def test_an_attribute_and_its_struct_keep_their_forms():
    usage = "[__AttributeUsage(_AttributeTargets.Var)] struct "
    assert_renames(usage + "«$0HotAttribute» {} [«Hot→Warm»] int x; int Hot;", to="WarmAttribute")
    assert_renames(usage + "«HotAttribute→WarmAttribute» {} [«$0Hot»] int x;", to="Warm")


def test_renames_across_modules():
    files = {
        "shape.slang": "interface IShape { float «area»(); }",
        "disc.slang": "struct Disc { float «area»() { return 3; } }",
        "glue.slang": "import shape; import disc; extension Disc : IShape {}",
        "user.slang": "import disc; float f(Disc d) { return d.«area»(); }",
        "stranger.slang": "struct Disc { float area(); }",
    }
    assert_renames("import shape; struct Square : IShape { float «$0area»() { return 1; } }", files=files)


def test_extern_goes_with_export():
    files = {"values.slang": "export static const int «N» = 4;"}
    assert_renames("extern static const int «$0N»; int a[«N»];", files=files)


def test_a_header_that_uses_what_its_includers_declare_ties_them():
    files = {"loop.hlsli": "void run() { «step»(); }", "other.hlsl": 'void «step»() {}\n#include "loop.hlsli"'}
    assert_renames('void «$0step»() {}\n#include "loop.hlsli"', "main.hlsl", files, notice="other.hlsl:1")


def test_a_macro_from_a_header_carries_a_use_into_a_file_without_the_word():
    files = {
        "get.hlsli": "#define GET(s) s.n",
        "other.hlsl": '#include "get.hlsli"\nstruct B { int n; }; B b; int x = GET(b);',
    }
    text = '#include "get.hlsli"\nstruct A { int $0n; }; A a; int x = GET(a);'
    assert_refused(
        "through a macro, `n` at get.hlsli:1 also means the one declared at other.hlsl:2", text, "main.hlsl", files
    )


@BOTH
def test_inactive_branches_are_resolved_and_announced(name):
    text = """
        struct A { int «$0n»; }; struct B { int n; };
        int f() {
        #if FIRST
            A v; return v.«n»;
        #elif SECOND
            B v; return v.n;
        #else
        #ifdef THIRD
            A w; return w.«n»;
        #endif
        #endif
        }
    """
    assert_renames(text, name, notice=f"inactive `#if` branches, at {name}:5, {name}:10")


@BOTH
def test_counterparts_in_other_branches_go_along(name):
    branches = "#ifdef A\n{}\n#else\n{}\n#endif\n"
    assert_renames(branches.format("int «f»() { return 1; }", "int «$0f»() { return 2; }"), name, notice="inactive")
    local = branches.format("int «$0x» = 1;", "int «x» = 2;")
    assert_renames(f"int f() {{\n{local}return «x»; }}", name, notice="inactive")


def test_a_header_that_only_an_inactive_branch_includes():
    files = {"extra.hlsli": "int f(A a) { return a.«n»; }\n#if MORE\nint g(B b, A a) { return b.n + a.«n»; }\n#endif"}
    text = 'struct A { int «$0n»; }; struct B { int n; };\n#if EXTRA\n#include "extra.hlsli"\n#endif'
    assert_renames(text, "main.hlsl", files, notice="inactive `#if` branches, at extra.hlsli:1, extra.hlsli:3")


def test_one_branch_does_not_take_away_what_another_needs():
    text = "#ifdef HOST\nint a = n;\n#else\nint «$0n»;\n#endif\n#if SLOW\nint b = «n»;\n#endif"
    assert_renames(text, notice="branches, at main.slang:7. `n` was not renamed at main.slang:2")


def test_the_hosts_headers_are_left_alone():
    text = '#ifdef HOST\n#include "host.h"\nint g = «n»;\n#endif\nint «$0n»;'
    assert_renames(text, "main.hlsl", {"host.h": "int m = n;"}, notice="not renamed at host.h:1")


def test_what_cannot_be_resolved_in_an_inactive_branch_is_announced():
    text = "struct A { int «$0n»; };\n#if OTHER\nint f(Unknown u) { return u.n; }\n#endif"
    assert_renames(text, notice="`n` was not renamed at main.slang:3")


def test_a_shaderlab_property_is_announced():
    text = """
        Shader "S" { Properties { _Tint ("Tint", Color) = (1, 1, 1, 1) } SubShader { Pass {
        HLSLPROGRAM
        #pragma fragment frag
        float4 «$0_Tint»;
        float4 frag() : SV_Target { return «_Tint»; }
        ENDHLSL
        } } }
    """
    assert_renames(text, "main.shader", notice="not renamed at main.shader:2")
    assert_renames(
        text.replace("«", "")
        .replace("»", "")
        .replace("$0", "")
        .replace(" frag\n", " «frag»\n")
        .replace("frag()", "«$0frag»()"),
        "main.shader",
    )


def test_overloads_that_a_use_cannot_tell_apart_go_together():
    text = "void «$0f»(int a) {} void «f»(float2 a) {} void g() { «f»(unknown); }"
    assert_renames(text, notice="could also mean")


def test_settings_that_name_it_are_announced():
    assert_renames("void «$0run»() {}", entry="run", notice="entry point")
    assert_renames("#ifndef «N»\n#define «$0N» 1\n#endif", notice="host program")


@BOTH
@pytest.mark.parametrize(
    ("text", "to", "reason"),
    [
        ("int $0a;", "1x", "not a valid name"),
        ("int $0a;", "struct", "reserved"),
        ("int $0a;", "inout", "reserved"),
        ("int $0a;", "float3", "built-in type"),
        ("int $0a;", "lerp", "built into the compiler"),
        ("int $0a; int b;", "b", "already declared"),
        ("struct S { int $0a; int b; };", "b", "already declared"),
        ("void f(int $0a) { int b; }", "b", "already declared"),
        ("void f() { int b; { int $0a; } }", "b", "already declared"),
        ("int $0a; int f(int b) { return a; }", "b", "`b` would mean the one at"),
        ("int b; int f(int $0a) { return b; }", "b", "would come to mean the renamed `a`"),
        ("float f(float2 $0a) { return length(a); }", "length", "would come to mean"),
        ("int b; struct S { int $0a; int f() { return b; } };", "b", "would come to mean"),
        ("int $0a;\n#if X\nint b;\n#endif", "b", "`b` at main."),
        ("#define B 1\nint $0a;", "B", "is a macro"),
        ("#define $0A 1\nint b;", "b", "already used"),
        ("#define F($0a, b) a + b", "b", "already used"),
        ("float x = $0sqrt(2.0);", "root", "built into the compiler"),
        ("$0float3 x;", "vec", "built into the compiler"),
        ("int x = $0missing;", "other", "cannot be found"),
        ("#if $0FAST\n#endif", "QUICK", "no file defines"),
        ("int x = $0__LINE__;", "L", "defined by the compiler"),
        ("// $0word", "other", "no name here"),
        ("struct A { int $0n; }; int f(Unknown u) { return u.n; }", "m", "cannot be resolved"),
        ("#define N(s) s.x\nstruct A { int $0x; }; int f(A a, int2 v) { return N(a) + N(v); }", "m", "built in"),
        ("#define D(n) int n##Count;\nD(light) int x = $0lightCount;", "m", "put together by `##`"),
        ("#define U(n) n##Count\nint $0lightCount; int x = U(light);", "m", "together with `##`"),
        ("#define U(n) n + n##Count\nint $0a; int aCount; int x = U(a);", "m", "pastes `a` into `aCount`"),
        ("#define U(n) n##Count\nint $0a; int aCount; int x = U(a);", "m", "pastes `a` into `aCount`"),
        ("#define $0N_1 1\n#define U(n) N_##n\nint x = U(1);", "M", "together with `##`"),
    ],
)
def test_refusals(text, to, reason, name):
    assert_refused(reason, text, name, to=to)


@pytest.mark.parametrize(
    ("text", "to", "reason"),
    [
        ("struct S : IComparable { bool $0lessThan(S s) { return true; } }", "below", "implements the built-in"),
        ("struct L {} void f(L l, int $0a) {}", "L", "would be hidden by"),
        ("int $0g; void f() { g = 1; int h; }", "h", "would be hidden by"),
        ("struct $0S { int n; }", "n", "already declared"),
        ("struct S { $0__init() {} }", "make", "fixed by the language"),
        ("interface I { int $0f(); } struct A : I { int f(); int g(); }", "g", "already declared"),
        (
            "[__AttributeUsage(_AttributeTargets.Var)] struct HotAttribute {} [$0Hot] int x;",
            "unroll",
            "built-in attribute",
        ),
    ],
)
def test_refusals_in_slang(text, to, reason):
    assert_refused(reason, text, to=to)


def test_a_clash_in_another_file_is_found():
    files = {"user.slang": "import main; int f(int b) { return a; }"}
    assert_refused("at user.slang:1, `b` would mean", "int $0a;", files=files, to="b")


def test_a_name_that_is_used_elsewhere_without_harm_is_free():
    assert_renames("struct S { int b; }; void f(S s) { int «$0a» = s.b; «a»++; } void g() { int b; }", to="b")
    assert_renames("int b; struct S { int «$0a»; }; int f(S s) { return s.«a» + b; }", to="b")


def test_an_include_that_a_macro_names_is_followed():
    files = {"a.hlsli": "int «g»;", "other.hlsl": '#define FILE "a.hlsli"\n#include FILE\nint h = «g»;'}
    assert_renames('#include "a.hlsli"\nint k = «$0g»;', "main.hlsl", files)


def test_a_header_for_the_host_is_announced():
    assert_renames(
        '#include "a.h"\nint k = «$0g»;', "main.hlsl", {"a.h": "int «g»;"}, notice="C++ code may include `a.h`"
    )


def test_an_import_that_may_mean_the_file_stops_a_rename():
    files = {"user.slang": "import elsewhere.main; int b = a;"}
    assert_refused("cannot be resolved at user.slang:1", "int $0a;", files=files)


@pytest.mark.parametrize(("folder", "reason"), [("..", "outside the workspace"), ("Library", "ignored by git")])
def test_files_that_are_not_the_projects_are_not_changed(tmp_path, folder, reason):
    (tmp_path / "project/Library").mkdir(parents=True)
    (tmp_path / "project/.gitignore").write_text("Library/")
    (tmp_path / "project" / folder / "library.hlsli").write_text("int shared_value;")
    workspace = Workspace([str(tmp_path / "project")])
    source = workspace.open(
        str(tmp_path / "project/main.hlsl"), f'#include "{folder}/library.hlsli"\nint x = shared_value;'
    )
    with pytest.raises(Refusal, match=reason):
        rename(program_for(workspace, source), source.text.index("shared_value"), "other")


def test_prepare_gives_the_name_inside_a_string():
    assert prepare_rename(*unmarked('void f() {} [patchconstantfunc("$0f")] void main() {}')).text == "f"
