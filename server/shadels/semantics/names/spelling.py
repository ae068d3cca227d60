"""Guessing which name a mistyped one was meant to be."""

import math
from collections.abc import Callable, Iterable

from shadels.syntax.findings import Edit, Fix
from shadels.syntax.source import Span

_MOST_SUGGESTIONS = 3
_LETTERS_PER_SLIP = 6
_SHORTEST_GUESSED = 3


def respellings(span: Span, written: str, names: Iterable[str]) -> tuple[Fix, ...]:
    """Fixes that replace the span with a near miss among the names."""
    return changes_to(span, near_misses(written, names))


def changes_to(span: Span, guesses: Iterable[str]) -> tuple[Fix, ...]:
    """They guess at intent, so none is safe."""
    return tuple(Fix(f"Change to `{guess}`", (Edit(span, guess),)) for guess in guesses)


def near_misses(written: str, names: Iterable[str], accept: Callable[[str], bool] = bool) -> list[str]:
    """The few names that differ only in case or by a slip of the fingers, closest first."""
    folded = written.lower()
    allowed = 0 if len(written) < _SHORTEST_GUESSED else min(3, 1 + len(written) // _LETTERS_PER_SLIP)
    letters = set(folded)
    scored = [
        (slips, slips_between(written, name), name)
        for name in set(names) - {written}
        # Each slip changes the length by at most one, and the set of letters by at most two.
        if abs(len(name) - len(written)) <= allowed
        and len(letters.symmetric_difference(name.lower())) <= 2 * allowed
        and (slips := slips_between(folded, name.lower(), allowed)) <= allowed
    ]
    return [name for *_, name in sorted(scored) if accept(name)][:_MOST_SUGGESTIONS]


def slips_between(first: str, second: str, most: float = math.inf) -> int:
    """How many letters must be added, dropped, changed or swapped with a neighbour. Counting stops past `most`."""
    before: list[int] = []
    above = list(range(len(second) + 1))
    for i, mine in enumerate(first):
        row = [i + 1]
        for j, theirs in enumerate(second):
            cost = min(row[j] + 1, above[j + 1] + 1, above[j] + (mine != theirs))
            is_swap = i and j and mine == second[j - 1] and theirs == first[i - 1]
            row.append(min(cost, before[j - 1] + 1) if is_swap else cost)
        if min(row) > most:
            return min(row)
        before, above = above, row
    return above[-1]
