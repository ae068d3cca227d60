"""Limits that keep hostile or runaway input quick. Past one, the user gets a `limit` finding that names it."""

import sys

INCLUDE_DEPTH = 200
# For one use of a macro, or one function body.
MACRO_TOKENS = 500_000
MACRO_NESTING = 200
CONTAINER_NESTING = 200
# Of brackets, blocks and `else if` branches, counted in parser states.
NESTING = 20_000
# Of one chain such as `a + b + c` or `a.b.c`.
OPERANDS = 20_000
# Of one constant expression, together with the constants that it names.
CONSTANT_STEPS = 50_000
CONSTANT_DEPTH = 1_000

# Trees are walked recursively, and calls between Python functions take no room on the C stack.
sys.setrecursionlimit(max(sys.getrecursionlimit(), 10 * NESTING))
