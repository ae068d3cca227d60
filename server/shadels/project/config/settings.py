"""One layer of settings, from wherever it came, and how layers combine."""

from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

from shadels.syntax.findings import Severity
from shadels.syntax.options import Dialect, Options

_NOTHING: Mapping[str, Any] = {}


class Settings(NamedTuple):
    """None leaves a matter to the layers below. Paths are absolute."""

    include_dirs: tuple[str, ...] = ()
    declarations: tuple[str, ...] = ()
    defines: Mapping[str, str] = _NOTHING
    virtual_dirs: Mapping[str, str] = _NOTHING
    # None turns a code off.
    severity: Mapping[str, Severity | None] = _NOTHING
    dialect: Dialect | None = None
    profile: str | None = None
    entry: str | None = None
    stage: str | None = None
    target: str | None = None
    hlsl_version: int | None = None
    enable_16bit_types: bool | None = None
    exact: bool | None = None
    infer_paths: bool | None = None

    def options(self, dialect: Dialect) -> Options:
        given = {name: value for name, value in self._asdict().items() if name in Options._fields and value is not None}
        given.update(
            dialect=dialect, defines=tuple(self.defines.items()), virtual_dirs=tuple(self.virtual_dirs.items())
        )
        return Options(**given)


def combined(layers: Iterable[Settings]) -> Settings:
    """Later layers win: their values replace, their tables update, and their folders are searched first."""
    result = Settings()
    for layer in layers:
        result = Settings(*map(_combined_value, result, layer, strict=True))
    return result


def _combined_value(below: Any, above: Any) -> Any:
    if isinstance(above, tuple):
        return tuple(dict.fromkeys(above + below))
    if isinstance(above, Mapping):
        return {**below, **above}
    return below if above is None else above


def parse_define(text: str) -> tuple[str, str]:
    """`NAME=value`, or `NAME`, which compilers define as 1."""
    name, equals, value = text.partition("=")
    return name.strip(), value if equals else "1"
