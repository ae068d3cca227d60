"""Mistakes in the clauses and methods of a declaration file: names that a rule cannot see, and wrong arguments."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property

from shadels.attributes import choices, facts, rules
from shadels.attributes.vocabulary import FORMS, NAME_ARGUMENTS, Subject
from shadels.semantics.attributes.catalog import ROOT_INTERFACE, TRAITS, Catalog
from shadels.semantics.attributes.declarations import AttributeDeclaration, Clause, members_of, trait_name, word_of
from shadels.semantics.names.spelling import near_misses, respellings
from shadels.semantics.types import SCALARS
from shadels.syntax import nodes
from shadels.syntax.findings import Edit, Finding, Fix, Severity
from shadels.syntax.nodes import Decl, Expr
from shadels.syntax.source import Span

_STATEMENTS = (nodes.BlockStmt, nodes.IfStmt, nodes.ReturnStmt, nodes.DeclStmt, nodes.EmptyStmt)


def mistake(span: Span, message: str, code: str = "declaration", fixes: tuple[Fix, ...] = ()) -> Finding:
    return Finding(span, Severity.ERROR, code, message, fixes=fixes)


def unknown(span: Span, what: str, word: str, names: Iterable[str]) -> Finding:
    names = list(names)
    guess = "".join(f"; did you mean `{each}`?" for each in near_misses(word, names)[:1])
    fixes = respellings(span, word, names) if span.text == word else ()
    return mistake(span, f"unknown {what} `{word}`{guess}", "undefined-name", fixes)


def names_of_kind(catalog: Catalog, *kinds: type[Decl]) -> list[str]:
    everything = (decl for members in (*catalog.project, catalog.standard) for decl in members)
    return [trait_name(decl) for decl in everything if isinstance(decl, kinds)]


def class_names(catalog: Catalog) -> list[str]:
    """A class with no rules needs no declaration of its own."""
    return [*names_of_kind(catalog, *TRAITS), *(each.class_name for each in catalog.every_declaration)]


def is_class(catalog: Catalog, name: str) -> bool:
    return bool(catalog.find(name, *TRAITS) or catalog.marked(name))


class RuleNames:
    """What the rules written in one declaration can see."""

    def __init__(self, catalog: Catalog, owner: Decl) -> None:
        self.catalog = catalog
        self.owner = owner

    @cached_property
    def attributes(self) -> list[AttributeDeclaration]:
        """Those that its rules run for."""
        if isinstance(self.owner, nodes.AttributeDecl):
            return [each for each in self.catalog.every_declaration if each.decl is self.owner]
        return self.catalog.marked(trait_name(self.owner))

    @cached_property
    def _members(self) -> list[Decl]:
        return _instance_members(self.catalog, trait_name(self.owner), self.attributes)

    @cached_property
    def parameters(self) -> set[str]:
        return {member.name.text for member in self._members if isinstance(member, nodes.ParamDecl) and member.name}

    def clause_mistakes(self, clause: Clause) -> Iterator[Finding]:
        form = FORMS.get(clause.name)
        if form is None:
            yield unknown(clause.node.first.span, "modifier", clause.name, FORMS)
            return
        subjects, count = clause.subjects, len(form.subjects)
        if len(subjects) < count or (len(subjects) > count and not form.repeats):
            yield mistake(clause.node.span, f"`{clause.name}` takes {count}{' or more' * form.repeats} arguments")
            return
        locals = ["identical"] if clause.name == "__repeats" else []
        for position, subject in enumerate(subjects):
            yield from self._subject(form.subjects[min(position, count - 1)], subject, locals)
        for option in clause.options:
            name = option.name.text
            if name not in form.options:
                yield unknown(option.name.span, f"option of `{clause.name}`", name, form.options)
            elif name == "fix" or (name == "at" and not isinstance(option.value, nodes.Call)):
                words = ["remove"] if name == "fix" else ["target", *self.parameters, *facts.VALUES]
                yield from _one_of(option.value, "fix" if name == "fix" else "parameter", words)
            else:
                yield from self._subject(Subject.TEMPLATE if name == "message" else Subject.EXPRESSION, option.value)

    def member_mistakes(self, member: Decl) -> Iterator[Finding]:
        """In a method's body, or a constant's initializer."""
        is_static = member.has_modifier("static")
        if isinstance(member, nodes.VarDecl) and member.initializer:
            yield from self._expression(member.initializer, (), is_static)
        if not isinstance(member, nodes.FuncDecl) or member.body is None:
            return
        inside = list(nodes.descendants(member.body.block))
        locals = [each.name.text for each in (*member.parameters, *inside) if isinstance(each, Decl) and each.name]
        for node in inside:
            if isinstance(node, nodes.Stmt) and not isinstance(node, _STATEMENTS):
                yield mistake(node.first.span, "a rule can only use `if`, `return` and local constants")
            elif isinstance(node, (nodes.Stmt, nodes.VarDecl)):
                for child in node.children():
                    if isinstance(child, Expr) and child is not getattr(node, "type", None):
                        yield from self._expression(child, locals, is_static)

    def _subject(self, kind: Subject, expr: Expr, locals: Sequence[str] = ()) -> Iterator[Finding]:
        catalog, word = self.catalog, word_of(expr)
        if kind in (Subject.EXPRESSION, Subject.TEMPLATE):
            yield from self._expression(expr, locals)
            yield from self._placeholders(expr) if kind is Subject.TEMPLATE else ()
        elif kind is Subject.PARAMETER:
            yield from _one_of(expr, "parameter", self.parameters)
        elif kind is Subject.STAGE:
            yield from _one_of(expr, "stage", self._stages)
        elif kind is Subject.TARGET_CLASS and not catalog.target_class(word):
            yield unknown(expr.span, "target class", word, names_of_kind(catalog, nodes.StructDecl))
        elif kind is Subject.ATTRIBUTE_CLASS and not is_class(catalog, word):
            yield unknown(expr.span, "attribute class", word, class_names(catalog))
        elif kind is Subject.VALUE_SET and not (catalog.value_set(word) or word in choices.FROM_CODE):
            yield unknown(expr.span, "value set", word, names_of_kind(catalog, nodes.EnumDecl))

    @cached_property
    def _stages(self) -> list[str]:
        stages = self.catalog.value_set("Stage")
        return [choice.word for choice in stages.choices()] if stages else []

    def _placeholders(self, expr: Expr) -> Iterator[Finding]:
        for string in nodes.descendants(expr):
            for written in (
                rules.PLACEHOLDER.findall(word_of(string)) if isinstance(string, nodes.StringLiteral) else ()
            ):
                for finding in self._expression(rules.placeholder_expression(written), ()):
                    yield finding._replace(span=string.span, fixes=())

    def _expression(self, expr: Expr, locals: Sequence[str], is_static: bool = False) -> Iterator[Finding]:
        inner: Iterable[nodes.Node] = ()
        if isinstance(expr, nodes.Name):
            yield from self._value(expr, locals, is_static)
        elif isinstance(expr, nodes.Member):
            yield from self._qualified(expr, is_static)
        elif isinstance(expr, nodes.Call) and isinstance(expr.callee, nodes.Name):
            yield from self._call(expr, is_static)
            function = facts.FUNCTIONS.get(expr.callee.name.text)
            inner = () if function and function.takes_names else expr.arguments
        else:
            inner = [expr.operand] if isinstance(expr, nodes.Cast) else expr.children()
        for child in inner:
            if isinstance(child, Expr):
                yield from self._expression(child, locals, is_static)

    def _value(self, expr: nodes.Name, locals: Sequence[str], is_static: bool) -> Iterator[Finding]:
        known = [*locals, *self.parameters, *facts.VALUES, *rules.SEVERITIES, *self._stages]
        if expr.name.text and expr.name.text not in known and not self.catalog.find(expr.name.text, nodes.VarDecl):
            yield from self._unless_static(expr, "name", known, is_static)

    def _call(self, call: nodes.Call, is_static: bool) -> Iterator[Finding]:
        name, count = call.callee.last.text, len(call.arguments)
        methods = {each.name.text: each for each in self._members if isinstance(each, nodes.FuncDecl) and each.name}
        if name in methods:
            fits = count == len(methods[name].parameters)
        elif function := facts.FUNCTIONS.get(name):
            fits = function.takes(count)
            for kind, argument in zip(NAME_ARGUMENTS.get(name, ()), call.arguments, strict=False):
                yield from self._subject(kind, argument)
        else:
            known = [*methods, *facts.FUNCTIONS]
            yield from () if name in SCALARS else self._unless_static(call.callee, "function", known, is_static)
            return
        if not fits:
            yield mistake(call.span, f"`{name}` does not take {count} argument{'s' * (count != 1)}")

    def _unless_static(self, expr: Expr, what: str, known: Iterable[str], is_static: bool) -> Iterator[Finding]:
        name = expr.last.text
        holders = (trait_name(self.owner), *(each.class_name for each in self.attributes))
        static = next(filter(None, (rules.find_static(self.catalog, holder, name) for holder in holders)), None)
        if static is None:
            yield unknown(expr.span, what, name, known)
        elif not rules.may_reach(*static, self.owner, is_static):
            yield _private(expr, static[1])
        elif static[1] is not self.owner or not rules.sees_statics_unqualified(self.owner, is_static):
            qualified = f"{trait_name(static[1])}::{name}"
            fix = Fix(f"Change to `{qualified}`", (Edit(expr.span, qualified),))
            yield mistake(expr.span, f"the static `{name}` must be qualified: `{qualified}`", "undefined-name", (fix,))

    def _qualified(self, expr: nodes.Member, is_static: bool) -> Iterator[Finding]:
        catalog, name = self.catalog, expr.name.text
        if expr.base is None or not name:
            return
        holder = word_of(expr.base)
        if static := rules.find_static(catalog, holder, name):
            yield from () if rules.may_reach(*static, self.owner, is_static) else [_private(expr, static[1])]
        elif cases := catalog.value_set(holder):
            words = [choice.word for choice in cases.choices()]
            yield from () if cases.holds(name) else [unknown(expr.name.span, f"case of `{holder}`", name, words)]
        elif is_class(catalog, holder):
            members = _instance_members(catalog, holder, catalog.marked(holder))
            yield from _one_of(expr, f"member of `{holder}`", [each.name.text for each in members if each.name])
        else:
            yield unknown(expr.base.span, "attribute class", holder, class_names(catalog))


def _instance_members(catalog: Catalog, name: str, attributes: Iterable[AttributeDeclaration]) -> list[Decl]:
    """The parameters and methods of a class or interface, and of the attributes that have it."""
    traits = [*catalog.traits(name or ROOT_INTERFACE), *(trait for each in attributes for trait in each.traits)]
    members = [member for trait in dict.fromkeys(traits) for member in members_of(trait)]
    members += [parameter.decl for each in attributes for parameter in each.parameters]
    return [member for member in members if not member.has_modifier("static")]


def _one_of(expr: Expr, what: str, words: Iterable[str]) -> Iterator[Finding]:
    if word_of(expr) not in words:
        yield unknown(expr.last.span, what, word_of(expr), words)


def _private(expr: Expr, holder: Decl) -> Finding:
    message = f"`{expr.last.text}` is private to the statics of `{trait_name(holder)}`, so no rule can use it"
    return mistake(expr.span, message, "undefined-name")
