"""The words of each dialect that are more than names. Nearly all of them can still name a variable."""

import re

from shadels.syntax.options import Dialect

SCALAR_OR_VECTOR = re.compile(
    r"(?:bool|u?int(?:\d+_t)?|dword|half|fixed|double|float(?:\d+_t)?|min1[026](?:float|u?int))(?:[1-4](?:x[1-4])?)?"
)


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


# These are modifiers wherever one fits; the others only when a declaration follows.
FIRM_MODIFIERS = _words("in out inout const static uniform extern groupshared")
_SHARED_MODIFIERS = FIRM_MODIFIERS | _words(
    "inline export volatile precise shared row_major column_major nointerpolation noperspective linear sample centroid"
    " point line triangle lineadj triangleadj vertices indices primitives payload globallycoherent snorm unorm"
)
MODIFIERS = {
    Dialect.HLSL: _SHARED_MODIFIERS | _words("center reordercoherent"),
    Dialect.SLANG: _SHARED_MODIFIERS
    | _words(
        "public private internal require param override dyn constexpr no_diff highp lowp mediump coherent restrict"
        " readonly writeonly dynamic_uniform pervertex hitAttributeEXT flat buffer"
    ),
}
_SHARED_TYPE_MODIFIERS = _words("const volatile snorm unorm row_major column_major precise globallycoherent")
TYPE_MODIFIERS = {
    Dialect.HLSL: _SHARED_TYPE_MODIFIERS | _words("typename reordercoherent struct class enum"),
    Dialect.SLANG: _SHARED_TYPE_MODIFIERS | _words("no_diff each expand dyn some"),
}
RESERVED_IN_HLSL = FIRM_MODIFIERS | _words(
    "inline export volatile shared row_major column_major nointerpolation noperspective linear centroid point line"
    " triangle lineadj triangleadj snorm unorm interface cbuffer tbuffer namespace"
)
PREFIX_OPERATORS = {Dialect.HLSL: _words("sizeof"), Dialect.SLANG: _words("try no_diff each expand new")}
# `__first(T)` and the like, which make a type that we do not work out.
TYPE_FUNCTIONS = _words(
    "__decltype __first __last __trimFirst __trimLast __packBranch __func_as_type __shapeConcat __shapePermute"
    " __shapeSwap __shapeReduce"
)
# They start declarations that belong to the compilers' own libraries, or that declare nothing.
FOREIGN_DECLARATIONS = {
    Dialect.HLSL: _words("_Static_assert static_assert"),
    Dialect.SLANG: _words(
        "__constraint __associatedfunc __func_extension __require_capability __requireCapability __ignored_block"
        " __transparent_block __file_decl syntax semantic precision"
    ),
}
# Slang takes GLSL's `buffer Name { ... } instance;`.
GLSL_BLOCKS = _words("buffer uniform in out")
GENERIC_PREFIXES = _words("let each typename class struct functype")

_WORD = frozenset({"NAME"})
_BRACES = frozenset({"MEMBERS", "LBRACE"})
_TYPE_START = _WORD | {"SCOPE", "STRUCT", "CLASS", "ENUM"}
_OPERAND = _TYPE_START | {"NUMBER", "STRING", "LPAR", "SIGN", "PREFIX"}
_STATEMENT = _OPERAND | _BRACES | {"IF", "FOR", "WHILE", "DO", "SWITCH", "RETURN", "DISCARD", "LSQB", "STEP", "BREAK"}
type Keywords = dict[str, tuple[str, frozenset[str]]]


def _keywords(words: str, terminal: str, followers: frozenset[str] | set[str]) -> Keywords:
    return dict.fromkeys(words.split(), (terminal, frozenset(followers)))


_SHARED_KEYWORDS = (
    _keywords("interface", "AGGREGATE", _WORD)
    | _keywords("namespace", "NAMESPACE", _WORD | _BRACES | {"SCOPE"})
    | _keywords("cbuffer tbuffer", "BUFFER", _WORD | _BRACES | {"COLON"})
    | _keywords("using", "USING", _TYPE_START)
)
# word: (its terminal, what must follow for it to be that keyword where a name would fit too)
KEYWORDS: dict[Dialect, Keywords] = {
    Dialect.HLSL: _SHARED_KEYWORDS
    | _keywords("template", "GENERIC", {"LESS"})
    | _keywords("technique technique10 technique11 fxgroup", "TECHNIQUE", _WORD | {"BODY"}),
    Dialect.SLANG: _SHARED_KEYWORDS
    | _keywords("attribute_interface attribute_class", "AGGREGATE", _WORD)
    | _keywords("extension __extension", "EXTENSION", _WORD | {"LESS", "SCOPE"})
    | _keywords("__generic", "GENERIC", {"LESS"})
    | _keywords("typealias", "TYPEALIAS", _WORD)
    | _keywords("associatedtype type_param", "ASSOCIATEDTYPE", _WORD)
    | _keywords("import __import __include module implementing", "MODULE_REFERENCE", _WORD | {"STRING", "SEMICOLON"})
    | _keywords("let var __generic_value_param", "LET", _WORD)
    | _keywords("func", "FUNC", _WORD)
    | _keywords("__init", "INIT", {"LPAR", "LESS"})
    | _keywords("__subscript", "SUBSCRIPT", {"LPAR", "LESS"})
    | _keywords("property", "PROPERTY", _TYPE_START)
    | _keywords("get set ref", "ACCESSOR", {"BODY", "LBRACE", "SEMICOLON", "LPAR"})
    | _keywords("where", "WHERE", _WORD)
    | _keywords("throws", "THROWS", _WORD)
    | _keywords("functype", "FUNCTYPE", {"LPAR"})
    | _keywords("defer", "DEFER", _STATEMENT)
    | _keywords("throw __intrinsic_asm", "THROW", _OPERAND)
    | _keywords("catch", "CATCH", {"LPAR", "LBRACE"})
    | _keywords("__target_switch __stage_switch", "TARGET_SWITCH", {"LBRACE"})
    | _keywords("in", "IN", _WORD)
    | _keywords("is as", "INFIX", set())
    | _keywords("attribute_syntax", "ATTRIBUTE_SYNTAX", {"LSQB"})
    | _keywords("param", "PARAM", _WORD)
    | _keywords("verify", "VERIFY", {"LPAR"}),
}
_DECLARING_TERMINALS = _words(
    "AGGREGATE NAMESPACE BUFFER USING GENERIC EXTENSION TYPEALIAS ASSOCIATEDTYPE MODULE_REFERENCE LET FUNC INIT"
    " SUBSCRIPT PROPERTY ATTRIBUTE_SYNTAX ACCESSOR FUNCTYPE"
)
DECLARING_KEYWORDS = {
    dialect: {word: followers for word, (terminal, followers) in keywords.items() if terminal in _DECLARING_TERMINALS}
    for dialect, keywords in KEYWORDS.items()
}
