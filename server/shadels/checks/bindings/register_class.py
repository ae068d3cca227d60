"""A `register` of a class that the resource cannot be in."""

from collections.abc import Iterator

from shadels.checks.registry import check_node
from shadels.semantics.bindings.resource_types import Descriptor, builtin_name, descriptor_of, register_class
from shadels.semantics.bindings.resources import Resource, resource_of
from shadels.semantics.names.scopes import Scope
from shadels.syntax import nodes
from shadels.syntax.findings import Edit, Finding, Fix, Severity

# What each compiler lets through beside the right class.
_ALSO_IN_DXC = {Descriptor.SAMPLED_IMAGE: "s", Descriptor.SAMPLER: "t"}
_ALSO_IN_SLANG = {Descriptor.COMBINED_IMAGE_SAMPLER: "s"}
# The types whose registers one compiler or the other does not look at.
_UNCHECKED = ("ParameterBlock", "RaytracingAccelerationStructure", "SubpassInput", "GLSL", "Feedback")


@check_node(nodes.VarDecl, nodes.BufferDecl)
def wrong_register_class(decl: nodes.VarDecl | nodes.BufferDecl, scope: Scope) -> Iterator[Finding]:
    """Constant buffers take `b` registers, read-only resources `t`, writable ones `u` and samplers `s`."""
    resource = resource_of(scope.symbol(decl)) if any(s.name.text == "register" for s in decl.semantics) else None
    right = register_class(resource.type) if resource else None
    if resource is None or right is None or builtin_name(resource.type).startswith(_UNCHECKED):
        return
    if builtin_name(resource.type) == "TextureBuffer" and not scope.is_hlsl:
        return
    for register in resource.written:
        if register.letter and register.letter not in right + _also_allowed(resource):
            kind = decl.keyword.text if isinstance(decl, nodes.BufferDecl) else builtin_name(resource.type)
            message = f"`{kind}` takes `{right}` registers, not `{register.letter}`"
            better, node = f"{right}{register.number}", register.number_node
            fixes = (Fix(f"Change to `{better}`", (Edit(node.span, better),)),) if node else ()
            yield Finding((node or register.semantic).span, Severity.ERROR, "register-class", message, fixes=fixes)


def _also_allowed(resource: Resource) -> str:
    descriptor = descriptor_of(resource.type)
    table = _ALSO_IN_DXC if resource.symbol.scope.is_hlsl else _ALSO_IN_SLANG
    return table.get(descriptor, "") if descriptor else ""
