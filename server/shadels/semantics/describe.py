"""Declarations as one readable line, for hover, completion and messages."""

from collections.abc import Callable, Iterable
from typing import Any

from shadels.semantics.inference.declared import substitute, symbol_type
from shadels.semantics.inference.expressions import type_named
from shadels.semantics.names.scopes import Scope, Symbol
from shadels.semantics.types import UNKNOWN, Bindings, Reference, is_known
from shadels.syntax import nodes
from shadels.syntax.nodes import Expr


def describe(subject: Symbol | Reference) -> str:
    """Such as `float Square.area(int n = 1)`, with the generic arguments of a reference filled in."""
    reference = subject if isinstance(subject, Reference) else Reference(subject, {})
    decl = reference.symbol.decl
    rule = next(rule for kind in type(decl).__mro__ if (rule := _RULES.get(kind)))
    # The built-ins are written in Slang, also for HLSL.
    unshown = ("class", "let") if reference.symbol.scope.is_hlsl else ("class",)
    # Modifiers that begin with `__` instruct the compiler, or us, and are not for users.
    modifiers = [modifier.name.text for modifier in decl.modifiers if modifier.name.text not in unshown]
    return " ".join([*(word for word in modifiers if not word.startswith("__")), rule(decl, reference)]).strip()


def describe_parameters(reference: Reference) -> list[str]:
    """Each parameter, exactly as it appears in what `describe` gives."""
    return [describe(Reference(parameter, reference.bindings)) for parameter in reference.symbol.parameters]


def qualified_name(subject: Symbol | Reference) -> str:
    """With the namespaces and types around it."""
    symbol, receiver = (subject.symbol, subject.receiver) if isinstance(subject, Reference) else (subject, None)
    owner = symbol.owner
    if owner is None or symbol.is_local or isinstance(symbol.decl, nodes.GenericParamDecl):
        return symbol.name
    if isinstance(owner.decl, nodes.BufferDecl) or (not owner.name and not isinstance(owner.decl, nodes.ExtensionDecl)):
        return symbol.name
    # The built-ins share members through hidden bases, which users have never heard of.
    if receiver and symbol.is_builtin and not isinstance(owner.decl, nodes.InterfaceDecl):
        holder = str(receiver)
    elif isinstance(owner.decl, nodes.ExtensionDecl):
        holder = text_of(owner.decl.target)
    else:
        holder = qualified_name(owner)
    return f"{holder}{'::' if symbol.scope.is_hlsl else '.'}{symbol.name}"


def text_of(expr: Expr) -> str:
    """An expression on one line, after macros have been expanded."""
    spell = _SPELLINGS.get(type(expr))
    return spell(expr) if spell else expr.first.text if expr.first is expr.last else "..."


def _listed(items: Iterable[Expr]) -> str:
    return ", ".join(map(text_of, items))


_SPELLINGS: dict[type, Callable[[Any], str]] = {
    nodes.Name: lambda e: e.name.text,
    nodes.StringLiteral: lambda e: " ".join(part.text for part in e.parts),
    nodes.Member: lambda e: f"{text_of(e.base) if e.base else ''}{e.separator.text}{e.name.text}",
    nodes.GenericApp: lambda e: f"{text_of(e.base)}<{_listed(e.arguments)}>",
    nodes.Index: lambda e: f"{text_of(e.base)}[{_listed(e.arguments)}]",
    nodes.Call: lambda e: f"{text_of(e.callee)}({_listed(e.arguments)})",
    nodes.Unary: lambda e: f"{e.operator.text}{' ' if e.operator.is_word else ''}{text_of(e.operand)}",
    nodes.Binary: lambda e: f"{text_of(e.left)} {e.operator.text} {text_of(e.right)}",
    nodes.Conditional: lambda e: f"{text_of(e.condition)} ? {text_of(e.then)} : {text_of(e.otherwise)}",
    nodes.Cast: lambda e: f"({text_of(e.type)}){text_of(e.operand)}",
    nodes.Paren: lambda e: f"({text_of(e.inner)})",
    nodes.Comma: lambda e: _listed(e.items),
    nodes.InitList: lambda e: f"{{{_listed(e.items)}}}",
    nodes.ModifiedType: lambda e: f"{e.modifier.text} {text_of(e.base)}",
    nodes.PointerType: lambda e: f"{text_of(e.base)}{e.last.text}",
    nodes.FuncType: lambda e: f"functype({_listed(e.parameters)}) -> {text_of(e.result)}",
}


def _type_text(written: Expr, scope: Scope, bindings: Bindings) -> str:
    """As the user wrote it, unless generic arguments change it. That way describing a local opens no import."""
    if bindings or scope.file is None:
        if written.first.text == "__Unknown":
            return "auto"
        own = type_named(written, scope)
        seen = substitute(own, bindings)
        if is_known(seen) and (seen != own or "__" in text_of(written)):
            return str(seen)
    return text_of(written)


def _variable(decl: nodes.VarDecl, reference: Reference) -> str:
    symbol = reference.symbol
    name = qualified_name(reference)
    written = decl.type
    if written is None or written.first.text in ("auto", "struct", "enum"):
        type = substitute(symbol_type(symbol), reference.bindings)
        shown = "" if type is UNKNOWN else str(type)
    else:
        # `float x[2][3]` holds the last size innermost, and users expect the sizes after the name.
        while isinstance(written, nodes.Index) and decl.name and written.last.start > decl.name.start:
            name, written = f"{name}[{_listed(written.arguments)}]", written.base
        shown = _type_text(written, symbol.type_scope, reference.bindings)
    if decl.has_modifier("let") or decl.has_modifier("var"):
        text = f"{name}: {shown}" if shown else name
    else:
        text = f"{shown} {name}".strip()
    if isinstance(decl, nodes.ParamDecl) and decl.initializer:
        text += f" = {text_of(decl.initializer)}"
    return text


def _generics(reference: Reference) -> str:
    """Each parameter, or the argument that it has been given."""
    shown = []
    for parameter in reference.symbol.generics:
        argument = reference.bindings.get(parameter, UNKNOWN)
        is_bound = is_known(argument) and str(argument) != parameter.name
        shown.append(str(argument) if is_bound else describe(parameter))
    return f"<{', '.join(shown)}>" if shown else ""


def _generic_parameter(decl: nodes.GenericParamDecl, reference: Reference) -> str:
    name, written = reference.symbol.name, text_of(decl.type) if decl.type else ""
    if decl.is_value and reference.symbol.scope.is_hlsl:
        text = f"{written} {name}"
    else:
        text = f"{'let ' if decl.is_value and not decl.has_modifier('let') else ''}{name}"
        text += f" : {written}" if written else ""
    return f"{text} = {text_of(decl.default)}" if decl.default else text


def _callable(decl: nodes.CallableDecl | nodes.SubscriptDecl, reference: Reference) -> str:
    name = qualified_name(reference)
    if isinstance(decl, nodes.FuncDecl) and decl.qualifier:
        name = f"{text_of(decl.qualifier)}::{name}"
    result = _type_text(decl.result, reference.symbol.header_scope, reference.bindings) if decl.result else ""
    return f"{result} {name}{_generics(reference)}({', '.join(describe_parameters(reference))})".strip()


def _with_bases(text: str, bases: list[Expr]) -> str:
    shown = [base for base in bases if not base.first.text.startswith("__")]
    return f"{text} : {_listed(shown)}" if shown else text


def _aggregate(decl: nodes.AggregateDecl, reference: Reference) -> str:
    keyword = f"{decl.keyword.text} class" if decl.has_modifier("class") else decl.keyword.text
    return _with_bases(f"{keyword} {qualified_name(reference)}{_generics(reference)}".strip(), decl.bases)


def _type_definition(decl: nodes.TypeDefDecl, reference: Reference) -> str:
    name = qualified_name(reference) + _generics(reference)
    type = _type_text(decl.type, reference.symbol.header_scope, reference.bindings)
    if not isinstance(decl, nodes.TypeAliasDecl):
        return f"typedef {type} {name}"
    return f"{'using' if reference.symbol.scope.is_hlsl else 'typealias'} {name} = {type}"


def _property(decl: nodes.PropertyDecl, reference: Reference) -> str:
    type = _type_text(decl.type, reference.symbol.header_scope, reference.bindings)
    return f"property {type} {qualified_name(reference)}"


_RULES: dict[type, Callable[[Any, Reference], str]] = {
    nodes.Decl: lambda decl, reference: qualified_name(reference),
    nodes.VarDecl: _variable,
    nodes.GenericParamDecl: _generic_parameter,
    nodes.CallableDecl: _callable,
    nodes.SubscriptDecl: _callable,
    nodes.PropertyDecl: _property,
    nodes.AggregateDecl: _aggregate,
    nodes.TypeDefDecl: _type_definition,
    nodes.NamespaceDecl: lambda decl, reference: f"namespace {qualified_name(reference)}",
    nodes.BufferDecl: lambda decl, reference: f"{decl.keyword.text} {reference.symbol.name}",
    nodes.ExtensionDecl: lambda decl, reference: _with_bases(f"extension {text_of(decl.target)}", decl.bases),
    nodes.AssocTypeDecl: lambda decl, reference: _with_bases(f"associatedtype {qualified_name(reference)}", decl.bases),
}
