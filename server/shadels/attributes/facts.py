"""What rules can ask about an attribute's surroundings. Each answer is None if it cannot be told."""

import re
from collections.abc import Callable
from fnmatch import fnmatchcase
from typing import Any, NamedTuple

from shadels.attributes import derivatives, parameters, signatures, targets
from shadels.semantics.abi import addresses_vulkan
from shadels.semantics.attributes.declarations import word_of
from shadels.semantics.attributes.entry_points import is_library, requested_stage, stage_named
from shadels.semantics.attributes.uses import AttributeUse, all_attributes_of
from shadels.syntax import nodes
from shadels.syntax.options import Options


class Function(NamedTuple):
    compute: Callable[..., Any]
    # How many arguments it takes, or with `is_variadic` the fewest.
    arity: int
    argument_type: type | tuple[type, ...] = str
    is_variadic: bool = False
    # Its arguments are bare names of classes, sets or parameters, and are not evaluated.
    takes_names: bool = False

    def takes(self, count: int) -> bool:
        return count >= self.arity if self.is_variadic else count == self.arity


def sibling(use: AttributeUse, class_name: str) -> AttributeUse | None:
    """An attribute of this class on the same target or, from a parameter, on its function."""
    others = all_attributes_of(use.target, use.scope)
    if isinstance(use.target, nodes.ParamDecl) and (function := use.scope.owner):
        others = [*all_attributes_of(function.decl, function.scope), *others]
    return next((other for other in (use, *reversed(others)) if other.is_a(class_name)), None)


def _options(use: AttributeUse) -> Options:
    return use.scope.program.options


def _of_entry(field: str, otherwise: object) -> Callable[[AttributeUse], Any]:
    return lambda use: getattr(entry, field) if (entry := signatures.entry_of(use)) else otherwise


def _requested_stage(use: AttributeUse) -> str:
    entry = signatures.entry_of(use)
    return (requested_stage(use.scope.program) if entry and entry.selected else None) or ""


def _is_initialized(use: AttributeUse) -> bool:
    return bool(getattr(use.target, "initializer", None) or getattr(use.target, "body", None))


def _count_of(use: AttributeUse, parameter: str, set_name: str) -> int | None:
    declaration = use.declaration
    values = declaration.catalog.value_set(set_name) if declaration else None
    if declaration is None or values is None or use.is_imagined:
        return None
    arguments = use.arguments[declaration.position_of(parameter) :]
    return len({values.meaning(word_of(argument)) for argument in arguments} - {None})


def _hex_digits(_: AttributeUse, text: str) -> int:
    digits = text.replace("-", "")
    return len(digits) if re.fullmatch(r"[0-9a-fA-F]*", digits) else -1


def _has_modifier(use: AttributeUse, word: str) -> bool:
    return isinstance(use.target, nodes.Decl) and use.target.has_modifier(word)


VALUES: dict[str, Callable[[AttributeUse], Any]] = {
    "none": lambda use: None,
    "hlsl": lambda use: use.scope.is_hlsl,
    "slang": lambda use: not use.scope.is_hlsl,
    "backend": lambda use: _options(use).target or "",
    "spirv": lambda use: _options(use).spirv,
    "vulkan": lambda use: addresses_vulkan(_options(use), use.scope.program.source.text),
    "dxil": lambda use: use.scope.is_hlsl and _options(use).profile is not None and not _options(use).spirv,
    "library": lambda use: use.scope.is_hlsl and is_library(use.scope.program),
    "entry": lambda use: signatures.entry_of(use) is not None,
    "stage": _of_entry("stage", ""),
    "compiled": _of_entry("compiled", False),
    "selected": _of_entry("selected", False),
    "inferred": _of_entry("inferred", False),
    "requestedStage": _requested_stage,
    "attributeName": lambda use: use.declaration and use.declaration.name,
    "targetName": lambda use: use.symbol.name if use.symbol else "",
    "generic": lambda use: bool(getattr(use.target, "generics", ())),
    "initialized": _is_initialized,
    "typeName": signatures.type_name,
    "typeKind": signatures.type_kind,
    "elementKind": signatures.element_kind,
    "numeric": signatures.holds_only_numbers,
    "isArray": signatures.is_array,
    "parameterCount": parameters.count,
    "streamScalars": signatures.stream_scalars,
    "unqualifiedFields": signatures.unqualified_fields,
    "unsharedInputs": signatures.unshared_inputs,
}

FUNCTIONS = {
    "has": Function(lambda use, name: sibling(use, name) is not None, 1, takes_names=True),
    "on": Function(lambda use, name: targets.is_on(use, name), 1, takes_names=True),
    "inside": Function(lambda use, name: targets.is_inside(use, name), 1, takes_names=True),
    "given": Function(lambda use, name: None if use.is_imagined else bool(use.argument(name)), 1, takes_names=True),
    "countOf": Function(_count_of, 2, takes_names=True),
    "derivativeMismatch": Function(derivatives.mismatch, 3, takes_names=True),
    "atLeast": Function(lambda use, *version: _options(use).shader_model >= version, 2, int),
    "hasModifier": Function(_has_modifier, 1),
    "parameter": Function(parameters.place, 1, int),
    "parameterDirection": Function(parameters.direction, 1, int),
    "parameterKind": Function(parameters.kind, 1, int),
    "parametersOfType": Function(parameters.of_type, 1, is_variadic=True),
    "parametersWithSemantic": Function(parameters.with_semantic, 1, is_variadic=True),
    "inputHasSemantic": Function(signatures.input_has_semantic, 1),
    "factorCount": Function(signatures.factor_count, 2),
    "patchesOfAnotherSize": Function(signatures.patches_of_another_size, 2, (str, int)),
    "indicesOfAnotherWidth": Function(signatures.indices_of_another_width, 1, int),
    "fileMentions": Function(lambda use, word: any(word in s.text for s in use.scope.program.outline.sources()), 1),
    "stageNamed": Function(lambda use, word: stage_named(word, use.scope.program), 1),
    "like": Function(lambda _, text, *patterns: any(fnmatchcase(text, p) for p in patterns), 2, is_variadic=True),
    "lowercase": Function(lambda _, text: text.lower(), 1),
    "length": Function(lambda _, text: len(text), 1),
    "hexDigits": Function(_hex_digits, 1),
    "min": Function(lambda _, *numbers: min(numbers), 2, (int, float), is_variadic=True),
    "max": Function(lambda _, *numbers: max(numbers), 2, (int, float), is_variadic=True),
}
