"""Completion and docs for what follows a declaration's colon: `SV_Position`, `TEXCOORD0`, `register`."""

from collections.abc import Iterator
from functools import partial
from string import digits

from shadels.ide.answers import Item, ItemKind
from shadels.ide.completion.context import Holder, SemanticName
from shadels.ide.docs.glossary import word_list
from shadels.ide.markup import code_block, paragraphs, prose
from shadels.semantics.attributes.entry_points import entry_point_of
from shadels.semantics.system_values import SystemValue, system_values
from shadels.syntax import nodes
from shadels.syntax.options import Dialect

_EVERYDAY = ("SV_Position", "SV_Target", "SV_DispatchThreadID", "SV_VertexID", "SV_InstanceID")


def semantic_items(context: SemanticName) -> Iterator[Item]:
    scope, holder, declared, function = context
    dialect = scope.program.options.dialect
    is_parameter = holder is Holder.PARAMETER
    if holder is Holder.GLOBAL or (is_parameter and "uniform" in declared):
        word = "packoffset" if scope.enclosing(nodes.BufferDecl) and "cbuffer" not in declared else "register"
        doc = partial(prose, word_list("keywords", dialect)[word])
        yield Item(word, ItemKind.KEYWORD, doc=doc, snippet=f"{word}($1)")
        return
    entry = entry_point_of(function.decl, function.scope) if function else None
    is_written = not is_parameter or "out" in declared or "inout" in declared
    is_read = "out" not in declared if is_parameter else holder is Holder.FIELD
    for value in sorted(system_values(dialect).values(), key=lambda each: each.name not in _EVERYDAY):
        stages = value.inputs * is_read + value.outputs * is_written
        if entry.stage in stages if entry and entry.stage else stages:
            yield Item(value.name, ItemKind.CONSTANT, value.type, partial(_system_value_doc, value))
    if not (entry and entry.stage == "compute"):
        for word, said in word_list("semantics", dialect).items():
            yield Item(word, ItemKind.CONSTANT, doc=partial(prose, said))


def semantic_page(name: str, dialect: Dialect) -> str:
    plain = name.rstrip(digits)
    if value := system_values(dialect).get(plain.lower()):
        return paragraphs(code_block(f"{value.type} {value.name}", dialect), _system_value_doc(value))
    said = word_list("semantics", dialect).get(plain.upper(), "")
    rule = "A semantic of your own. It links an output of one stage, or a vertex attribute, to the input of that name."
    return paragraphs(code_block(name, dialect), prose(said), "" if name.lower().startswith("sv_") else rule)


def _system_value_doc(value: SystemValue) -> str:
    facts = [
        f"- {role} of: {', '.join(stages)}."
        for role, stages in (("Input", value.inputs), ("Output", value.outputs))
        if stages
    ]
    facts += [f"- It takes an index, as in `{value.name}1`."] * value.is_indexed
    return paragraphs(prose(value.doc), "\n".join(facts))
