"""The values that flags and settings accept. Each reader returns the value as we keep it, or raises BadValue."""

import re
from collections.abc import Collection

from shadels.syntax.findings import Severity
from shadels.syntax.options import Dialect

STAGES = (
    "vertex pixel fragment geometry hull domain compute mesh amplification task raygeneration intersection anyhit"
    " closesthit miss callable node dispatch tesscontrol tesseval"
).split()
HLSL_VERSIONS = ("2016", "2017", "2018", "2021", "202x")
SEVERITIES = (*(severity.value for severity in Severity), "off")
_NEXT_HLSL_VERSION = 2029
_DEFINE = re.compile(r"\s*[^\W\d]\w*(\([\w\s,.]*\))?\s*(=[^\r\n]*)?")
_PROFILE = re.compile(
    r"(?:vs|ps|gs|hs|ds|cs|ms|as|lib|sm|fx|rootsig|spirv|dx)_\d+_(?:\d+|x)\w*(\+\w+)*|glsl_\w+(\+\w+)*"
)
_TARGET = re.compile(r"[a-z][a-z0-9_+-]*")
_NAME = re.compile(r"[^\W\d][\w:.]*")


class BadValue(Exception):
    """The message says what was expected."""


def text(value: object) -> str:
    if not isinstance(value, str) or "\0" in value:
        raise expected("a string", value)
    return value


def boolean(value: object) -> bool:
    if not isinstance(value, bool):
        raise expected("true or false", value)
    return value


def seconds(value: object) -> float:
    if isinstance(value, bool) or not isinstance(value, int | float) or not 0 < value <= 3600:
        raise expected("a number of seconds, above 0 and at most 3600", value)
    return value


def listed(value: object) -> object:
    """One string stands for a list of one."""
    return [value] if isinstance(value, str) else value


def define(value: object) -> str:
    return _matching(_DEFINE, value, "`NAME` or `NAME=value`")


def profile(value: object) -> str:
    return _matching(_PROFILE, text(value).lower(), "a profile such as `cs_6_6`")


def target(value: object) -> str:
    return _matching(_TARGET, text(value).lower(), "a target such as `spirv` or `dxil`")


def entry(value: object) -> str:
    return _matching(_NAME, value, "the name of a function")


def stage(value: object) -> str:
    return _one_of(STAGES, value)


def dialect(value: object) -> Dialect:
    return Dialect(_one_of([dialect.value for dialect in Dialect], value))


def hlsl_version(value: object) -> int:
    year = _one_of(HLSL_VERSIONS, str(value))
    return int(year) if year.isdigit() else _NEXT_HLSL_VERSION


def severity(value: object) -> Severity | None:
    name = _one_of(SEVERITIES, value)
    return None if name == "off" else Severity(name)


def expected(wanted: str, value: object) -> BadValue:
    if isinstance(value, list | dict):
        return BadValue(f"expected {wanted}, not a {'list' if isinstance(value, list) else 'table'}")
    return BadValue(f"expected {wanted}, not `{str(value).lower() if isinstance(value, bool) else value}`")


def _matching(pattern: re.Pattern[str], value: object, wanted: str) -> str:
    if not pattern.fullmatch(text(value)):
        raise expected(wanted, value)
    return text(value)


def _one_of(words: Collection[str], value: object) -> str:
    if not isinstance(value, str) or value.lower() not in words:
        raise expected("one of " + ", ".join(words), value)
    return value.lower()
