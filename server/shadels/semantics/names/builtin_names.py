"""Every name that a compiler knows, including those for which the built-in declarations give no signature."""

from functools import cache

from shadels.folders import STDLIB
from shadels.syntax.options import Dialect

# Words that the parser hands over as names, and that no declaration stands behind.
_SPECIAL_IN_BOTH = "this sizeof auto struct class enum interface"
_SPECIAL = {
    Dialect.HLSL: "static_assert _Static_assert",
    Dialect.SLANG: "This none nullptr alignof countof nonempty fwd_diff bwd_diff",
}


@cache
def builtin_names(dialect: Dialect) -> frozenset[str]:
    """Global names, and the members of built-in namespaces in the form `vk::RawBufferLoad`."""
    listed = (STDLIB / f"builtins/{dialect}/names.txt").read_text(encoding="utf-8")
    return frozenset(f"{listed} {_SPECIAL_IN_BOTH} {_SPECIAL[dialect]}".split())
