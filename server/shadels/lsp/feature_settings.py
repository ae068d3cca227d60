"""The settings of one feature, where slangd's stand in for ours."""

from collections.abc import Mapping
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from shadels.lsp.server import ShaderServer


def chosen[Value](server: ShaderServer, keys: Mapping[str, tuple[str, ...]], kind: type[Value]) -> dict[str, Value]:
    """For each name, the first of its settings that has a value of the right kind. An empty string is none."""
    values = ((name, server.editor_setting(key)) for name in keys for key in reversed(keys[name]))
    return {name: value for name, value in values if isinstance(value, kind) and value != ""}
