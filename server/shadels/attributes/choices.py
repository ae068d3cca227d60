"""The sets that `__oneOf` can name: the enums of declaration files, and a few that depend on the code."""

from collections.abc import Callable

from shadels.attributes import signatures
from shadels.semantics.attributes.catalog import catalog_of
from shadels.semantics.attributes.uses import AttributeUse
from shadels.semantics.attributes.values import Choice, Choices
from shadels.semantics.bindings.resource_types import builtin_name
from shadels.semantics.inference.declared import symbol_type
from shadels.semantics.names.lookup import lookup
from shadels.semantics.names.scopes import Symbol
from shadels.semantics.types import UNKNOWN
from shadels.syntax import nodes
from shadels.syntax.comments import doc_comment


def find_choices(name: str, use: AttributeUse) -> Choices | None:
    return FROM_CODE[name](use) if name in FROM_CODE else catalog_of(use.scope.program).value_set(name)


def expectation(name: str) -> str | None:
    """What a member of a set that depends on the code is, in words."""
    return getattr(FROM_CODE.get(name), "expectation", None)


class _PatchFunctions:
    expectation = "a global function that puts out tessellation factors"

    def __init__(self, use: AttributeUse) -> None:
        self._use = use

    def holds(self, word: str) -> bool | None:
        scope = self._use.scope
        # DXC only looks at the global scope, and only at functions with factors. Slang takes any function.
        found = [each.symbol for each in lookup(scope.outermost if scope.is_hlsl else scope, word)]
        functions = [symbol for symbol in found if isinstance(symbol.decl, nodes.FuncDecl) and not symbol.is_builtin]
        if any(not scope.is_hlsl or (_is_defined(each) and _puts_out_factors(each) is not False) for each in functions):
            return True
        return None if scope.program.has_unresolved or (scope.file and scope.file.members.obscures(word)) else False

    def choices(self) -> list[Choice]:
        file = self._use.scope.file
        symbols = file.symbols() if file else ()
        return [_choice(each) for each in symbols if isinstance(each.decl, nodes.FuncDecl) and _puts_out_factors(each)]


class _OtherNodeOutputs:
    expectation = "another output of this node"

    def __init__(self, use: AttributeUse) -> None:
        parameters = use.scope.owner.parameters if use.scope.owner else []
        self._others = [parameter for parameter in parameters if parameter is not use.symbol]

    def holds(self, word: str) -> bool:
        return any(each.name == word and (_is_output(each) or symbol_type(each) is UNKNOWN) for each in self._others)

    def choices(self) -> list[Choice]:
        return [_choice(each) for each in self._others if _is_output(each)]


FROM_CODE: dict[str, Callable[[AttributeUse], Choices]] = {
    "patchFunctions": _PatchFunctions,
    "otherNodeOutputs": _OtherNodeOutputs,
}


def _choice(symbol: Symbol) -> Choice:
    return Choice(symbol.name, doc_comment(symbol.decl), symbol.decl)


def _is_defined(function: Symbol) -> bool:
    return getattr(function.decl, "body", None) is not None


def _is_output(parameter: Symbol) -> bool:
    return "NodeOutput" in builtin_name(symbol_type(parameter))


def _puts_out_factors(function: Symbol) -> bool | None:
    outputs = signatures.outputs_of(function)
    if any(signatures.with_semantic(output, signatures.EDGE_FACTORS) for output in outputs):
        return True
    return None if UNKNOWN in map(symbol_type, outputs) else False
