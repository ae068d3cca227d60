"""Attributes bound to their declarations and arguments. Whether they are right is for `shadels.attributes` to say."""

import math
from collections.abc import Sequence
from functools import cached_property

from shadels.semantics import constants
from shadels.semantics.attributes.declarations import AttributeDeclaration, Parameter, word_of
from shadels.semantics.attributes.lookup import find_declaration
from shadels.semantics.inference import calls, expressions
from shadels.semantics.names.scopes import Scope, Symbol
from shadels.semantics.types import SCALARS, NamedType
from shadels.syntax import nodes
from shadels.syntax.nodes import Expr

type Target = nodes.Decl | nodes.Stmt
type Value = int | float | str | None
STRING_TYPES = ("string", "String")


class AttributeUse:
    def __init__(
        self, node: nodes.Attribute, target: Target, scope: Scope, declaration: AttributeDeclaration | None
    ) -> None:
        self.node = node
        self.target = target
        # Where the target stands.
        self.scope = scope
        self.declaration = declaration
        # It is not in the text: someone asks whether it could be added, so its arguments are not known.
        self.is_imagined = False
        # The written attribute whose place it would take.
        self.replaces: nodes.Attribute | None = None
        self._values: dict[str, Value] = {}

    def __repr__(self) -> str:
        return f"AttributeUse({self.node.name!r})"

    @property
    def symbol(self) -> Symbol | None:
        """What it stands on, unless that is a statement."""
        return self.scope.symbol(self.target) if isinstance(self.target, nodes.Decl) else None

    @property
    def argument_scope(self) -> Scope:
        symbol = self.symbol
        return symbol.header_scope if symbol else self.scope

    @property
    def arguments(self) -> Sequence[Expr]:
        """As the compiler sees them."""
        return () if self.loses_arguments else self.node.arguments or ()

    @property
    def loses_arguments(self) -> bool:
        """In double brackets, DXC only reads the arguments of a qualified or a C++ name that is spelled exactly."""
        declaration = self.declaration
        if not (self.node.double and self.scope.is_hlsl and declaration and declaration.is_builtin):
            return False
        keeps_them = "::" in declaration.name or declaration.nearest("__standardArguments")
        return not (keeps_them and self.node.name == declaration.name)

    @property
    def has_stray_parentheses(self) -> bool:
        """They make some attributes unknown to DXC."""
        has_them = self.node.arguments is not None and not self.node.double and self.scope.is_hlsl
        return bool(has_them and self.declaration and self.declaration.nearest("__noParentheses"))

    @cached_property
    def lacks(self) -> str | None:
        """The target or the module without which the compiler does not know this attribute, if that is absent."""
        if self.declaration is None:
            return None
        options, file = self.scope.program.options, self.scope.file
        for clause in self.declaration.modifiers("__onlyFor"):
            if (options.target or options.profile) and not (options.target or "").startswith(tuple(clause.words)):
                return " or ".join(f"`-{word}`" for word in clause.words)
        for clause in self.declaration.modifiers("__module"):
            imports = file.introduced_by("import", nodes.ImportDecl) if file else ()
            imported = [token.text for each in imports for token in getattr(each.decl, "path", ())]
            if not any(word in text for word in clause.words for text in imported):
                return " or ".join(f"the module `{word}`" for word in clause.words)
        return None

    def is_a(self, class_name: str) -> bool:
        """Whether it is of this attribute class, or conforms to this attribute interface."""
        is_of_class = self.declaration is not None and class_name in self.declaration.classes
        return is_of_class and self.lacks is None and not self.has_stray_parentheses

    def argument(self, parameter: str) -> Expr | None:
        position = self.declaration.position_of(parameter) if self.declaration else None
        return self.arguments[position] if position is not None and position < len(self.arguments) else None

    def value(self, parameter: str) -> Value:
        """The argument's value, or else the default's. None if it is not known, or not of the parameter's type."""
        if parameter not in self._values:
            # What an argument that depends on its own attribute sees.
            self._values[parameter] = None
            self._values[parameter] = self._evaluate(parameter)
        return self._values[parameter]

    def supposing(self, parameter: str, value: Value) -> AttributeUse:
        """The same attribute, as it would be with another argument."""
        other = AttributeUse(self.node, self.target, self.scope, self.declaration)
        other._values[parameter] = value
        return other

    def _evaluate(self, name: str) -> Value:
        position = self.declaration.position_of(name) if self.declaration else None
        if self.declaration is None or position is None or self.is_imagined:
            return None
        parameter = self.declaration.parameters[position]
        if argument := self.argument(name):
            return self.value_of(argument, parameter, self.argument_scope)
        default = parameter.default
        return self.value_of(default, parameter, self.scope.program.builtins) if default else None

    def value_of(self, argument: Expr, parameter: Parameter, scope: Scope) -> Value:
        if parameter.type in STRING_TYPES:
            return word_of(argument) if isinstance(argument, nodes.StringLiteral) else None
        if parameter.type == "Word":
            return argument.name.text if isinstance(argument, nodes.Name) else None
        if parameter.type not in SCALARS:
            is_case = self.declaration and self.declaration.catalog.value_set(parameter.type)
            return word_of(argument) if is_case and isinstance(argument, nodes.Member) else None
        value = constants.evaluate(argument, scope).value
        if not isinstance(value, (int, float)) or not math.isfinite(value):
            return None
        if SCALARS[parameter.type].kind == "float":
            return float(value)
        # Where DXC wants an integer, it reads any floating-point number but 1.0 as 0.
        return 0 if scope.is_hlsl and isinstance(value, float) and value != 1 else int(value)


def attributes_of(target: nodes.Node, scope: Scope) -> list[AttributeUse]:
    """Those written on a declaration or statement that stands in `scope`, unknown ones included."""
    if not isinstance(target, (nodes.Decl, nodes.Stmt)) or not target.attributes:
        return []
    key = (attributes_of, target)
    if key not in scope.memo:
        holder = _holder(target, scope)
        scope.memo[key] = [
            AttributeUse(node, holder, scope, find_declaration(node.name, scope, node.first) if node.name else None)
            for node in target.attributes
        ]
    uses: list[AttributeUse] = scope.memo[key]
    return uses


def all_attributes_of(target: nodes.Node, scope: Scope) -> list[AttributeUse]:
    """For a function, also those on its prototypes and its definition."""
    others = []
    if isinstance(target, nodes.FuncDecl) and target.name and len(scope.named(target.name.text)) > 1:
        others = calls.redeclarations(scope.symbol(target))
    return [*(use for other in others for use in attributes_of(other.decl, other.scope)), *attributes_of(target, scope)]


def find_attribute(target: nodes.Node, scope: Scope, class_name: str) -> AttributeUse | None:
    """The last attribute of a class or interface, which is the one that DXC obeys."""
    return next((use for use in reversed(all_attributes_of(target, scope)) if use.is_a(class_name)), None)


def imagined_use(declaration: AttributeDeclaration, target: Target, scope: Scope) -> AttributeUse:
    """An attribute as if it were added to the target, after all others, with arguments that are not known yet."""
    token = (target.name if isinstance(target, nodes.Decl) else None) or target.first
    node = nodes.Attribute(token, token, [token], None)
    node.open = node.close = token
    use = AttributeUse(node, target, scope, declaration)
    use.is_imagined = True
    return use


def _holder(target: Target, scope: Scope) -> Target:
    """In `[a] struct S {...} s;`, DXC gives the attribute to the variable and Slang to the struct."""
    written = target.type if isinstance(target, nodes.VarDecl) and not scope.is_hlsl else None
    if isinstance(written, nodes.Name) and written.name.text in ("struct", "class", "enum"):
        type = expressions.type_named(written, scope)
        return type.symbol.decl if isinstance(type, NamedType) else target
    return target
