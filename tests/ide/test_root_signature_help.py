import pytest

from shadels.ide.root_signature import root_signature_completions, root_signature_hover
from tests.support import at_cursor

DECLARATIONS = "Texture2D albedo : register(t1); Texture2D far : register(t2, space3);\n"


def placed(signature):
    return at_cursor(f'{DECLARATIONS}[RootSignature("{signature}")] void main() {{}}', "main.hlsl")


def labels(program, offset):
    return [suggestion.label for suggestion in root_signature_completions(program, offset)]


@pytest.mark.parametrize(
    ("signature", "expected"),
    [
        ("$0", "RootFlags RootConstants CBV SRV UAV DescriptorTable StaticSampler"),
        ("RootFlags(0), S$0", "RootConstants CBV SRV UAV DescriptorTable StaticSampler"),
        ("DescriptorTable($0", "CBV SRV UAV Sampler visibility"),
        ("DescriptorTable(SRV(t0, space = 1), $0, visibility = SHADER_VISIBILITY_ALL)", "CBV SRV UAV Sampler"),
        ("DescriptorTable(SRV(t0, $0, flags = 0))", "numDescriptors space offset"),
        ("DescriptorTable(SRV(t0, numDescriptors = $0", "unbounded"),
        ("CBV(b0, flags = DATA_STATIC | $0)", "DATA_VOLATILE DATA_STATIC_WHILE_SET_AT_EXECUTE"),
        ("CBV(b0) $0", ""),
        ("Junk($0", ""),
    ],
)
def test_offers_what_fits(signature, expected):
    assert labels(*placed(signature)) == expected.split()


def test_offers_the_registers_that_the_shader_declares():
    assert labels(*placed("SRV($0"))[:2] == ["t1", "t2, space = 3"]


def test_replaces_the_whole_word_and_keeps_what_follows():
    [written] = [
        each for each in root_signature_completions(*placed("RootCo$0nst(b0)")) if each.label == "RootConstants"
    ]
    [fresh] = [each for each in root_signature_completions(*placed("RootCo$0")) if each.label == "RootConstants"]
    assert (written.span.text, written.snippet) == ("RootConst", "RootConstants")
    assert fresh.snippet == "RootConstants(b${1:0}, num32BitConstants = ${2:1})"


@pytest.mark.parametrize(
    "text",
    [
        '#define TAIL ", vis$0)"\n[RootSignature("CBV(b0" TAIL)] void main() {}',
        '#define UNUSED "SRV(t0), " \\\n "CBV(b0, $0"',
        '[RootSignature("CBV(b0, $0")]',
        '[RootSignature("CBV(b0, $0\nvoid main() {}',
        'GlobalRootSignature all = { "CBV(b0, $0" };',
    ],
)
def test_works_in_macros_subobjects_and_half_typed_code(text):
    assert labels(*at_cursor(text, "main.hlsl")) == ["space", "visibility", "flags"]


@pytest.mark.parametrize(
    "text", ['#define GREETING "he$0llo"', '[shader("$0")] void main() {}', '[RootSignature($0"")] void f() {}']
)
def test_stays_out_of_other_places(text):
    assert root_signature_completions(*at_cursor(text, "main.hlsl")) is None


@pytest.mark.parametrize(
    ("signature", "word", "said"),
    [
        (
            "StaticSampler(s0), CBV(b0), Descr$0iptorTable(SRV(t0))",
            "DescriptorTable",
            "Root parameter 1. It takes 1 of this signature's 3",
        ),
        ("DescriptorTable(S$0RV(t0))", "SRV", "A range of read-only"),
        ("DescriptorTable(SRV(t$00, numDescriptors = 4))", "t0", "`t0 to t3` binds `albedo`."),
        ("StaticSampler(s0, MAX$0ANISOTROPY = 2)", "MAXANISOTROPY", "The default is `16`"),
        ("StaticSampler(s0, filter = FILTER_MIN_MAG_MIP_LINEAR$0)", "FILTER_MIN_MAG_MIP_LINEAR", "trilinear"),
        ("RootFlags(ALLOW_$0STREAM_OUTPUT", "ALLOW_STREAM_OUTPUT", "stream output"),
    ],
)
def test_hover(signature, word, said):
    explanation = root_signature_hover(*placed(signature))
    assert explanation.span.text == word and said in explanation.markdown


def test_no_hover_on_an_unknown_word():
    assert root_signature_hover(*placed("Ju$0nk(b0)")) is None
