"""Where a program has root signatures. Cheap to import: the language itself is loaded only once one is found."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, NamedTuple

from shadels.semantics.abi import has_target, may_target_direct3d
from shadels.semantics.attributes.entry_points import EntryPoint, entry_point_of
from shadels.semantics.attributes.uses import find_attribute
from shadels.semantics.names.global_declarations import attribute_words, globals_mentioning
from shadels.semantics.names.scopes import Symbol
from shadels.semantics.program import Program, per_program
from shadels.semantics.root_signatures.text import JoinedString
from shadels.syntax import nodes
lazy from shadels.semantics.root_signatures.model import root_signature

if TYPE_CHECKING:
    from shadels.semantics.root_signatures.model import RootSignature

_ATTRIBUTE = "RootSignatureAttribute"
_LOCAL = "LocalRootSignature"
_SUBOBJECTS = ("GlobalRootSignature", _LOCAL)


class RootSignatureUse(NamedTuple):
    # A function with the attribute, or a subobject.
    owner: Symbol
    string: JoinedString
    is_local: bool = False

    @property
    def is_subobject(self) -> bool:
        return isinstance(self.owner.decl, nodes.VarDecl)

    @property
    def entry_point(self) -> EntryPoint | None:
        decl = self.owner.decl
        return entry_point_of(decl, self.owner.scope) if isinstance(decl, nodes.FuncDecl) else None

    @property
    def is_compiled(self) -> bool:
        """DXC reads the text only for Direct3D, and only on the entry points that it emits."""
        options = self.owner.scope.program.options
        if self.is_subobject or not has_target(options):
            return may_target_direct3d(options)
        entry_point = self.entry_point
        return may_target_direct3d(options) and entry_point is not None and entry_point.compiled

    @property
    def signature(self) -> RootSignature:
        return root_signature(self.string.text, self.is_local)


@per_program
def root_signature_uses(program: Program) -> list[RootSignatureUse]:
    if not program.scope.is_hlsl:
        return []
    symbols = globals_mentioning(program.scope, [*attribute_words(program, (_ATTRIBUTE,)), *_SUBOBJECTS])
    return [use for symbol in symbols for use in _uses_on(symbol)]


def _uses_on(symbol: Symbol) -> Iterator[RootSignatureUse]:
    decl = symbol.decl
    # While the function is not yet written, the attribute stands on an empty declaration.
    if isinstance(decl, (nodes.FuncDecl, nodes.EmptyDecl)):
        attribute = find_attribute(decl, symbol.scope, _ATTRIBUTE)
        text = attribute.argument("signature") if attribute else None
        if isinstance(text, nodes.StringLiteral):
            yield RootSignatureUse(symbol, JoinedString(text.parts))
    elif isinstance(decl, nodes.VarDecl) and decl.type and decl.type.last.text in _SUBOBJECTS:
        items = decl.initializer.items if isinstance(decl.initializer, nodes.InitList) else []
        if items and isinstance(items[0], nodes.StringLiteral):
            yield RootSignatureUse(symbol, JoinedString(items[0].parts), decl.type.last.text == _LOCAL)
