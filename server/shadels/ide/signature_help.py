"""Signature help for attributes, functions, constructors, macros, generic arguments and initializer lists."""

from collections.abc import Iterator, Sequence
from itertools import accumulate, islice, pairwise, zip_longest

from shadels.ide.answers import Signature, SignatureParameter, Signatures
from shadels.ide.completion.expected_types import expected_types
from shadels.ide.docs.attributes import parameter_doc
from shadels.ide.docs.glossary import numeric_doc
from shadels.ide.docs.macros import macro_doc, macro_parameters
from shadels.ide.docs.symbols import distinct_overloads, doc_of
from shadels.ide.half_typed.attribute_place import attribute_place, use_at
from shadels.ide.half_typed.expressions import meaning_of, operand_meaning, operand_start
from shadels.ide.half_typed.text import TypedText, comma_separated, in_macro_body, open_angle, open_brackets, typed_text
from shadels.ide.markup import prose
from shadels.semantics.attributes.declarations import AttributeDeclaration
from shadels.semantics.cursor import scope_at
from shadels.semantics.describe import describe, describe_parameters, qualified_name
from shadels.semantics.inference.calls import fit, takes
from shadels.semantics.inference.expressions import Meaning
from shadels.semantics.inference.generics import is_pack
from shadels.semantics.names.members import fields, find_members
from shadels.semantics.names.scopes import LocalScope, Scope
from shadels.semantics.occurrences import occurrence_at
from shadels.semantics.program import Program
from shadels.semantics.types import (
    UNKNOWN,
    FunctionType,
    MatrixType,
    NamedType,
    Reference,
    Type,
    VectorType,
    is_numeric,
)
from shadels.syntax import nodes
from shadels.syntax.tokens import Token

_COMPONENTS = "xyzw"
_MOST_BRACKETS_LEFT = 16


def signature_help(program: Program, offset: int) -> Signatures | None:
    """For the innermost open call whose callee is known."""
    typed = typed_text(program, offset)
    typed = in_macro_body(typed) or typed
    if (angle := open_angle(typed.tokens)) and (found := _for_generic(program, typed, *angle)):
        return found
    for index, position in islice(open_brackets(typed.tokens), _MOST_BRACKETS_LEFT):
        rule = _BY_BRACKET.get(typed.tokens[index].text)
        if rule and index and (found := rule(program, typed, index, position)):
            return found
    return None


def _for_list(program: Program, typed: TypedText, brace: int, position: int) -> Signatures | None:
    """The fields of the struct that an initializer list makes."""
    scope = scope_at(program, typed.source, typed.tokens[brace].start)
    for type in expected_types(typed.tokens[:brace], scope):
        if isinstance(type, NamedType) and not _constructors(type, scope) and (parameters := _fields_of(type)):
            label = f"{type} {{{_joined(parameters)}}}"
            return Signatures([_within(label, parameters, prose(doc_of(type.symbol)), position, False, "{")])
    return None


def _for_generic(program: Program, typed: TypedText, angle: int, position: int) -> Signatures | None:
    before = typed.tokens[:angle]
    scope = scope_at(program, typed.source, before[-1].start)
    symbols = (each.symbol for each in operand_meaning(before, scope).references)
    found: dict[str, Signature] = {}
    for symbol in symbols:
        if symbol.generics and symbol.span != before[-1].span:
            parameters = [(describe(each), prose(doc_of(each))) for each in symbol.generics]
            label = f"{symbol.name}<{_joined(parameters)}>"
            is_variadic = is_pack(symbol.generics[-1])
            found.setdefault(label, _within(label, parameters, prose(doc_of(symbol)), position, is_variadic, "<"))
    return Signatures([*found.values()]) if found else None


def _for_call(program: Program, typed: TypedText, parenthesis: int, position: int) -> Signatures | None:
    tokens = typed.tokens
    before = tokens[:parenthesis]
    macro = program.outline.macros_at(typed.source, typed.offset).get(before[-1].text)
    if macro and macro.parameters is not None:
        parameters = [(name, "") for name in macro_parameters(macro)]
        return Signatures([_signature(macro.name.text, parameters, macro_doc(macro), position, macro.variadic)])
    here = typed._replace(tokens=tokens[: parenthesis + 1])
    if (place := attribute_place(here)) and place.argument is not None and not place.is_nested:
        use = use_at(program, typed, place)
        return Signatures([_of_attribute(use.declaration, position)]) if use and use.declaration else None
    scope = scope_at(program, typed.source, before[-1].start)
    if _declares(before, scope):
        return None
    callee = operand_meaning(before, scope)
    arguments = comma_separated(tokens[parenthesis + 1 :])[:position]
    given = [UNKNOWN if (found := meaning_of(each, scope)).is_type else found.type for each in arguments]
    if callee.is_type:
        overloads = _constructors(callee.type, scope)
        if is_numeric(callee.type) or not overloads:
            return _made_by_compiler(callee.type, given, scope)
    else:
        overloads = distinct_overloads(callee.references) or [*find_members(callee.type, "operator()", scope)]
    if not overloads:
        return _of_function_value(before[-1].text, callee, position)
    active = _written_call(program, before[-1], overloads, position) or _likeliest(overloads, given, scope)
    return Signatures([_of_function(each, position) for each in overloads], overloads.index(active))


_BY_BRACKET = {"(": _for_call, "{": _for_list}


def _constructors(type: Type, scope: Scope) -> list[Reference]:
    return [each for each in find_members(type, "__init", scope) if each.receiver == type]


def _fields_of(type: NamedType) -> list[tuple[str, str]]:
    return [
        (describe(each).replace(qualified_name(each), each.symbol.name, 1), prose(doc_of(each.symbol)))
        for each in fields(type)
    ]


def _declares(before: list[Token], scope: Scope) -> bool:
    """Whether the parenthesis after these tokens opens a list of parameters."""
    if isinstance(scope, LocalScope):
        return False
    start = operand_start(before)
    return 0 < start < len(before) and (before[start - 1].is_word or before[start - 1].text in (">", ">>"))


def _written_call(program: Program, name: Token, overloads: list[Reference], position: int) -> Reference | None:
    """In a call that is already whole, the arguments after the cursor count too."""
    found = occurrence_at(program, name.source, name.start)
    if found is None or not found.certain or not found.call or len(found.call.arguments) <= position + 1:
        return None
    return next((each for each in overloads if each.symbol is found.symbol), None)


def _likeliest(overloads: list[Reference], given: list[Type], scope: Scope) -> Reference:
    """The best fit for the arguments so far, among those with room for one more."""
    fits = []
    for each in overloads:
        counts = range(len(given) + 1, max(len(given), len(each.symbol.parameters)) + 2)
        count = next((count for count in counts if takes(each.symbol, count)), None)
        if count is not None:
            found = fit(each, [*given, *[UNKNOWN] * (count - len(given))], scope)
            fits.append((found is None, sum(found.costs[: len(given)]) if found else 0, each))
    return min(fits, key=lambda ranked: ranked[:2])[2] if fits else overloads[0]


def _of_attribute(declaration: AttributeDeclaration, position: int) -> Signature:
    parameters = [(str(each), parameter_doc(declaration, each)) for each in declaration.parameters]
    return _within(declaration.signature, parameters, prose(declaration.doc), position, declaration.is_variadic)


def _of_function(reference: Reference, position: int) -> Signature:
    symbol = reference.symbol
    docs = (prose(doc_of(parameter)) for parameter in symbol.parameters)
    parameters = list(zip(describe_parameters(reference), docs, strict=True))
    is_variadic = any(map(is_pack, symbol.parameters[-1:]))
    if isinstance(symbol.decl, nodes.ConstructorDecl):
        return _signature(str(reference.receiver), parameters, prose(doc_of(symbol)), position, is_variadic)
    return _within(describe(reference), parameters, prose(doc_of(symbol)), position, is_variadic)


def _of_function_value(name: str, callee: Meaning, position: int) -> Signatures | None:
    """A lambda, or a parameter that takes one."""
    type = callee.type
    if not isinstance(type, FunctionType):
        return None
    written = getattr(callee.references[0].symbol.decl, "initializer", None) if callee.references else None
    names = (
        [each.name.text if each.name else "" for each in written.parameters]
        if isinstance(written, nodes.Lambda)
        else []
    )
    parameters = [
        (f"{each} {called}".strip(), "") for each, called in zip_longest(type.parameters, names, fillvalue="")
    ]
    return Signatures([_signature(f"{type.result} {name}", parameters, "", position)])


def _made_by_compiler(type: Type, given: list[Type], scope: Scope) -> Signatures | None:
    """The constructors of vectors and matrices, and in Slang that of a struct which declares none."""
    if isinstance(type, NamedType):
        parameters = [] if scope.is_hlsl else _fields_of(type)
        doc = prose(doc_of(type.symbol))
        return Signatures([_signature(str(type), parameters, doc, len(given))]) if parameters else None
    widths = [each.count if isinstance(each, VectorType) and isinstance(each.count, int) else 1 for each in given]
    shapes = dict.fromkeys(_numeric_constructors(type, widths))
    found = [_signature(str(type), [(each, "") for each in shape], numeric_doc(type), len(given)) for shape in shapes]
    return Signatures(found) if found else None


def _numeric_constructors(type: Type, widths: list[int]) -> Iterator[tuple[str, ...]]:
    """Lists of parameters. The first continues arguments with these numbers of components."""
    if isinstance(type, VectorType) and isinstance(type.count, int) and type.count <= len(_COMPONENTS):
        for leading in (widths, *([width] for width in range(1, type.count + 1))):
            cuts = sorted({0, *accumulate(leading), *range(sum(leading), type.count + 1)})
            parts = [_COMPONENTS[start:end] for start, end in pairwise(cuts) if end <= type.count]
            if sum(leading) <= type.count:
                yield tuple(f"{VectorType(type.element, len(p)) if p[1:] else type.element} {p}" for p in parts)
    elif isinstance(type, MatrixType) and isinstance(type.rows, int) and isinstance(type.columns, int):
        rows, columns = range(min(type.rows, len(_COMPONENTS))), range(min(type.columns, len(_COMPONENTS)))
        by_row = tuple(f"{VectorType(type.element, type.columns)} row{row}" for row in rows)
        by_cell = tuple(f"{type.element} m{row}{column}" for row in rows for column in columns)
        yield from (by_cell, by_row) if widths[:1] == [1] else (by_row, by_cell)


def _signature(
    name: str, parameters: Sequence[tuple[str, str]], doc: str, position: int, is_variadic: bool = False
) -> Signature:
    return _within(f"{name}({_joined(parameters)})", parameters, doc, position, is_variadic)


def _joined(parameters: Sequence[tuple[str, str]]) -> str:
    return ", ".join(text for text, _ in parameters)


def _within(
    label: str, parameters: Sequence[tuple[str, str]], doc: str, position: int, is_variadic: bool, opener: str = "("
) -> Signature:
    """`parameters` holds the text and the doc of each. The texts stand in the label, with ", " between them."""
    start = label.rfind(opener + _joined(parameters)) + 1
    placed = []
    for text, said in parameters:
        placed.append(SignatureParameter(start, start + len(text), said))
        start += len(text) + len(", ")
    active = min(position, len(placed) - 1) if is_variadic else position
    return Signature(label, placed, doc, active if 0 <= active < len(placed) else None)
