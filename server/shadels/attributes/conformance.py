"""Whether attributes have what their interfaces require, and whether their methods end."""

from collections.abc import Iterator, Mapping

from shadels.attributes.rule_names import RuleNames, mistake, names_of_kind, unknown
from shadels.semantics.attributes.catalog import Catalog
from shadels.semantics.attributes.declarations import AttributeDeclaration, bases_of, members_of, trait_name, word_of
from shadels.semantics.types import SCALARS
from shadels.syntax import nodes
from shadels.syntax.findings import Finding, Related
from shadels.syntax.nodes import Decl
from shadels.syntax.source import Span


def base_mistakes(catalog: Catalog, trait: Decl) -> Iterator[Finding]:
    for base in bases_of(trait):
        name = word_of(base)
        if not catalog.find(name, nodes.AttributeInterfaceDecl):
            yield unknown(base.span, "attribute interface", name, names_of_kind(catalog, nodes.AttributeInterfaceDecl))
        elif isinstance(trait, nodes.AttributeInterfaceDecl) and trait in catalog.traits(name):
            yield mistake(base.span, f"`{trait_name(trait)}` derives from itself", "conformance")


def missing_parameters(attribute: AttributeDeclaration, required_by: list[Decl], span: Span) -> Iterator[Finding]:
    types = {parameter.name: parameter.type for parameter in attribute.parameters}
    for interface in required_by:
        for member in members_of(interface):
            if isinstance(member, nodes.ParamDecl) and member.name:
                name, type = member.name.text, word_of(member.type) if member.type else ""
                if name not in types or not _same_kind(type, types[name]):
                    message = f"`{attribute.name}` needs the parameter `{name}: {type}` for `{trait_name(interface)}`"
                    yield _unmet(span, message, member)


def unmet_requirements(names: RuleNames) -> Iterator[Finding]:
    """Of a class, or of an extension that adds interfaces to one."""
    catalog, trait = names.catalog, names.owner
    if catalog.find(trait_name(trait), nodes.AttributeInterfaceDecl):
        return
    methods = [each for other in catalog.traits(trait_name(trait)) for each in _methods(other).values() if each.body]
    for base in bases_of(trait):
        interfaces = catalog.traits(word_of(base))
        for interface in interfaces:
            for name, required in _methods(interface).items():
                if not any(trait_name(m) == name and len(m.parameters) == len(required.parameters) for m in methods):
                    message = f"`{trait_name(trait)}` needs the method `{name}` for `{trait_name(interface)}`"
                    yield _unmet(base.span, message, required)
        # An attribute that is declared in the same file gets this finding itself.
        for attribute in names.attributes:
            if attribute.decl.first.source is not trait.first.source:
                yield from missing_parameters(attribute, interfaces, base.span)


def override_mistakes(catalog: Catalog, trait: Decl) -> Iterator[Finding]:
    inherited = [other for other in catalog.traits(trait_name(trait)) if other is not trait]
    for name, method in _methods(trait).items():
        replaced = [found for other in inherited if (found := _methods(other).get(name))]
        span = (method.name or method.first).span
        if method.has_modifier("override") and not replaced:
            yield mistake(span, f"`{name}` is marked `override`, but there is no such method to replace", "conformance")
        # Of two methods that are equally near, one must say that it replaces the other.
        defaults = [each for each in replaced if each.body and not each.has_modifier("override")]
        if method.body and defaults and not method.has_modifier("override"):
            yield mistake(span, f"`{name}` replaces a default method, so it must be marked `override`", "conformance")


def endless_methods(names: RuleNames) -> Iterator[Finding]:
    """Those that call themselves whichever way they branch, be it through others."""
    own = {each: word for each in members_of(names.owner) if (word := trait_name(each))}
    traits = names.catalog.traits(trait_name(names.owner))
    inherited = {trait_name(member): member for trait in reversed(traits) for member in members_of(trait)}
    tables = [inherited, *({**inherited, **{n: m for n, (m, _) in each.methods.items()}} for each in names.attributes)]
    for member, name in own.items():
        if any(table.get(name) is member and _reaches(name, table) for table in tables):
            verb = "calls" if isinstance(member, nodes.FuncDecl) else "depends on"
            yield mistake((member.name or member.first).span, f"`{name}` always {verb} itself, so it never ends")


def _reaches(name: str, members: Mapping[str, Decl]) -> bool:
    reached = list(_always_used(members[name]))
    for each in reached:
        reached += [used for used in _always_used(members.get(each)) if used not in reached]
    return name in reached


def _always_used(node: nodes.Node | None) -> Iterator[str]:
    """The methods and statics that are evaluated whichever way control goes."""
    match node:
        case nodes.FuncDecl(body=body):
            yield from _always_used(body.block if body else None)
        case nodes.VarDecl(initializer=nodes.Name(name=name)) if node.has_modifier("static"):
            yield name.text
        case nodes.BlockStmt(statements=statements):
            for statement in statements:
                yield from _always_used(statement)
                if isinstance(statement, (nodes.IfStmt, nodes.ReturnStmt)):
                    break
        case nodes.IfStmt() | nodes.Conditional():
            yield from _always_used(node.condition)
            yield from set(_always_used(node.then)).intersection(_always_used(node.otherwise))
        case nodes.Binary() if node.operator.text in ("&&", "||"):
            yield from _always_used(node.left)
        case nodes.Member() if node.separator.text == "::":
            yield node.name.text
        case nodes.Node():
            if isinstance(node, nodes.Call) and isinstance(node.callee, nodes.Name):
                yield node.callee.name.text
            for child in node.children():
                yield from _always_used(child)


def _methods(trait: Decl) -> dict[str, nodes.FuncDecl]:
    functions = (member for member in members_of(trait) if isinstance(member, nodes.FuncDecl))
    return {trait_name(each): each for each in functions if not each.has_modifier("static")}


def _same_kind(required: str, declared: str) -> bool:
    integers = [name in SCALARS and SCALARS[name].kind in ("int", "uint") for name in (required, declared)]
    return not required or required.lower() == declared.lower() or all(integers)


def _unmet(span: Span, message: str, requirement: Decl) -> Finding:
    return mistake(span, message, "conformance")._replace(related=(Related(requirement.span, "required here"),))
