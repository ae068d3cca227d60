"""The manual page of an attribute, made from its declaration. Hover, completion and `shadels explain` all show it."""

from collections.abc import Iterator
from functools import lru_cache

from shadels.attributes.help import first_shader_model, requiring_stages
from shadels.attributes.targets import described, listed
from shadels.ide.markup import code, code_block, paragraphs, prose
from shadels.semantics.attributes.declarations import AttributeDeclaration, Parameter
from shadels.syntax.comments import doc_comment

_MOST_VALUES_LISTED = 20


def attribute_page(declaration: AttributeDeclaration, *about_this_use: str | None) -> str:
    """`about_this_use` is Markdown to put between the attribute's purpose and its rules."""
    return paragraphs(
        code_block(declaration.signature, declaration.catalog.dialect),
        prose(declaration.doc),
        *about_this_use,
        "\n".join(f"- {fact}" for fact in attribute_facts(declaration)),
        *map(prose, declaration.differences),
    )


@lru_cache(maxsize=512)
def general_page(declaration: AttributeDeclaration) -> str:
    """Remembered, since a list of completions may need dozens of them on each keystroke."""
    return attribute_page(declaration)


def attribute_facts(declaration: AttributeDeclaration) -> Iterator[str]:
    """One line of Markdown for each."""
    for parameter in declaration.parameters:
        if doc := parameter_doc(declaration, parameter):
            yield f"{code(parameter.name)}: {doc}"
    if declaration.targets:
        yield prose(f"Applies to {described(declaration.targets, declaration.catalog)}.")
    if declaration.stages:
        yield prose(f"Stages: {', '.join(declaration.stages)}.")
    if stages := requiring_stages(declaration):
        yield prose(f"Required by {listed(stages)} shaders.")
    if model := first_shader_model(declaration):
        yield prose(f"Needs shader model {model}.")
    if rivals := _rivals(declaration):
        yield f"Conflicts with {listed(rivals)}."
    for clause in declaration.modifiers("__module"):
        yield f"Needs the module {listed([code(word) for word in clause.words], 'or')}."


def parameter_doc(declaration: AttributeDeclaration, parameter: Parameter) -> str:
    """Its comment, its range and the words that it takes, on one line. Limits that need a context are left out."""
    sentences = [prose(" ".join(doc_comment(parameter.decl).split()))]
    for clause in declaration.modifiers("__range"):
        if clause.words[:1] == [parameter.name] and clause.subjects[2:] and not clause.option("when"):
            lowest, highest = (code(subject.span.text) for subject in clause.subjects[1:3])
            sentences.append(f"From {lowest} to {highest}.")
    words = _words_for(declaration, parameter)
    if 0 < len(words) <= _MOST_VALUES_LISTED:
        sentences.append(f"One of {listed([code(word) for word in words], 'or')}.")
    elif words:
        sentences.append(f"One of {len(words)} names, such as {listed([code(word) for word in words[:3]], 'or')}.")
    return " ".join(filter(None, sentences))


def _words_for(declaration: AttributeDeclaration, parameter: Parameter) -> list[str]:
    rules = [clause.words for clause in declaration.modifiers("__oneOf")]
    names = [parameter.type, *(words[1] for words in rules if words[1:] and words[0] == parameter.name)]
    sets = filter(None, map(declaration.catalog.value_set, names))
    return list(dict.fromkeys(choice.word for values in sets for choice in values.choices()))


def _rivals(declaration: AttributeDeclaration) -> list[str]:
    classes = [word for clause in declaration.modifiers("__conflicts") for word in clause.words]
    rivals = (other for name in classes for other in declaration.catalog.marked(name))
    return sorted({code(other.name) for other in rivals if other.class_name != declaration.class_name})
