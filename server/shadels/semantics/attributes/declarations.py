"""What an attribute's declaration says, together with its class, that class's interfaces and their extensions."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

from shadels.syntax import nodes
from shadels.syntax.comments import doc_comment
from shadels.syntax.nodes import Decl, Expr
from shadels.syntax.source import Span
from shadels.syntax.tokens import string_value

if TYPE_CHECKING:
    from shadels.semantics.attributes.catalog import Catalog


class Clause(NamedTuple):
    """A modifier such as `__range(x, 1, 64, severity: error)`, or a `verify`."""

    node: nodes.Modifier | nodes.VerifyDecl
    owner: Decl

    @property
    def name(self) -> str:
        return self.node.name.text if self.node.name else "verify"

    @property
    def subjects(self) -> list[Expr]:
        """The arguments that have no name."""
        return [argument for argument in self.node.arguments if not isinstance(argument, nodes.NamedArgument)]

    @property
    def words(self) -> list[str]:
        return [word_of(subject) for subject in self.subjects]

    @property
    def options(self) -> list[nodes.NamedArgument]:
        return [argument for argument in self.node.arguments if isinstance(argument, nodes.NamedArgument)]

    def option(self, name: str) -> Expr | None:
        return next((option.value for option in self.options if option.name.text == name), None)


class Parameter(NamedTuple):
    name: str
    # The name of its type, or "" if any argument will do.
    type: str
    default: Expr | None
    decl: nodes.VarDecl

    def __str__(self) -> str:
        typed = f"{self.name}: {self.type}" if self.type else self.name
        return f"{typed} = {self.default.span.text}" if self.default else typed


class AttributeDeclaration:
    """An `attribute_syntax`, or a struct that `[__AttributeUsage]` marks."""

    def __init__(
        self,
        catalog: Catalog,
        decl: Decl,
        name: str,
        class_name: str,
        parameters: Sequence[Parameter],
        targets: Sequence[str] = (),
    ) -> None:
        self.catalog = catalog
        self.decl = decl
        # As in `vk::binding`.
        self.name = name
        self.class_name = class_name
        self.parameters = parameters
        self._own_targets = targets

    def __repr__(self) -> str:
        return f"AttributeDeclaration({self.name!r})"

    @property
    def span(self) -> Span:
        return (self.decl.name or self.decl.first).span

    @property
    def signature(self) -> str:
        """As in `[[vk::binding(binding: uint, set: uint = 0)]]`."""
        listed = ", ".join(map(str, self.parameters)) + (", ..." if self.is_variadic else "")
        return self.bracketed(f"({listed})" if listed else "")

    def bracketed(self, arguments: str = "") -> str:
        """DXC needs double brackets around a qualified name, and Slang takes them too."""
        return f"[[{self.name}{arguments}]]" if "::" in self.name else f"[{self.name}{arguments}]"

    @cached_property
    def is_builtin(self) -> bool:
        return self.catalog.is_builtin(self.decl)

    @cached_property
    def traits(self) -> list[Decl]:
        """All that speak of this attribute, itself included. Where they disagree, the earlier one wins."""
        inherited = self.catalog.traits(self.class_name)
        # A project's extension may overrule even the declaration of a built-in attribute.
        first = [t for t in inherited if isinstance(t, nodes.ExtensionDecl) and not self.catalog.is_builtin(t)]
        first = [t for t in first if self.is_builtin and trait_name(t) == self.class_name]
        return [*first, self.decl, *(trait for trait in inherited if trait not in first)]

    @cached_property
    def classes(self) -> frozenset[str]:
        """The names of its class and of all its interfaces."""
        return frozenset([self.class_name, *(trait_name(trait) for trait in self.traits if trait is not self.decl)])

    @cached_property
    def _modifiers(self) -> dict[str, list[Clause]]:
        found: dict[str, list[Clause]] = {}
        for trait in self.traits:
            for modifier in trait.modifiers:
                found.setdefault(modifier.name.text, []).append(Clause(modifier, trait))
        return found

    def modifiers(self, name: str) -> Sequence[Clause]:
        return self._modifiers.get(name, ())

    def nearest(self, name: str) -> Clause | None:
        return next(iter(self.modifiers(name)), None)

    @cached_property
    def verifiers(self) -> list[Clause]:
        """An interface's clauses come before those of what derives from it."""
        return [
            Clause(member, trait)
            for trait in reversed(self.traits)
            if trait is not self.decl
            for member in members_of(trait)
            if isinstance(member, nodes.VerifyDecl)
        ]

    @cached_property
    def methods(self) -> dict[str, tuple[nodes.FuncDecl, Decl]]:
        """The method that each name stands for, and what declares it. Requirements and statics are left out."""
        return {
            member.name.text: (member, trait)
            for trait in reversed(self.traits)
            if trait is not self.decl
            for member in members_of(trait)
            if isinstance(member, nodes.FuncDecl) and member.name and member.body and not member.has_modifier("static")
        }

    @cached_property
    def targets(self) -> Sequence[str]:
        """The names of the target classes that it fits."""
        clauses = self.modifiers("__attributeTarget")
        return self._own_targets or [w for clause in clauses if clause.owner is clauses[0].owner for w in clause.words]

    @property
    def stages(self) -> list[str]:
        """Empty if it is not tied to any."""
        clause = self.nearest("__stages")
        return clause.words if clause else []

    @property
    def is_internal(self) -> bool:
        return self.nearest("__internal") is not None

    @property
    def is_variadic(self) -> bool:
        """Its last parameter takes all further arguments."""
        return self.nearest("__variadic") is not None

    @property
    def doc(self) -> str:
        """Its own comment, or else that of its class."""
        classes = (trait for trait in self.traits if isinstance(trait, nodes.AttributeClassDecl))
        return next(filter(None, map(doc_comment, [self.decl, *classes])), "")

    @property
    def differences(self) -> list[str]:
        """Sentences on how the compilers differ."""
        return [word for clause in self.modifiers("__differs") for word in clause.words]

    def position_of(self, parameter: str) -> int | None:
        return next((index for index, each in enumerate(self.parameters) if each.name == parameter), None)

    def parameter_at(self, position: int) -> Parameter | None:
        if position < len(self.parameters):
            return self.parameters[position]
        return self.parameters[-1] if self.is_variadic and self.parameters else None


def declared_by_syntax(catalog: Catalog, decl: nodes.AttributeDecl) -> AttributeDeclaration:
    parameters = [_parameter(each) for each in decl.parameters]
    name = "::".join(part.text for part in decl.parts)
    return AttributeDeclaration(
        catalog, decl, name, decl.attribute_class.text if decl.attribute_class else "", parameters
    )


def _parameter(decl: nodes.ParamDecl) -> Parameter:
    type = word_of(decl.type) if decl.type else ""
    # The parser takes a lone word for a type.
    return Parameter(decl.name.text, type, decl.initializer, decl) if decl.name else Parameter(type, "", None, decl)


def word_of(expr: Expr) -> str:
    """The text of a string, or the last word of a name that may be qualified."""
    return "".join(map(string_value, expr.parts)) if isinstance(expr, nodes.StringLiteral) else expr.last.text


def trait_name(trait: Decl) -> str:
    """The name of a class or interface, or of the one that an extension extends."""
    return word_of(trait.target) if isinstance(trait, nodes.ExtensionDecl) else trait.name.text if trait.name else ""


def bases_of(decl: Decl) -> list[Expr]:
    return decl.bases if isinstance(decl, (nodes.AggregateDecl, nodes.ExtensionDecl)) else []


def members_of(decl: Decl) -> Iterator[Decl]:
    return iter(decl.members if isinstance(decl, nodes.ContainerDecl) else ())
