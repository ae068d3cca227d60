"""Which paths the `.gitignore` files of a tree leave out."""

import os
from contextlib import suppress
from typing import NamedTuple

lazy from pathspec import GitIgnoreSpec

from shadels.project.files import text_or_nothing
from shadels.project.paths import folder_and_above, with_slashes

GITIGNORE = ".gitignore"
# A NamedTuple evaluates its annotations, which would set off the import.
type _Spec = GitIgnoreSpec


class Patterns(NamedTuple):
    """Patterns in gitignore syntax, relative to a folder."""

    folder: str
    spec: _Spec

    def verdict(self, path: str) -> bool | None:
        """True if a pattern takes the path, False if a `!pattern` spares it. A folder's path ends in a separator."""
        prefix = os.path.join(self.folder, "")
        if not os.path.normcase(path).startswith(os.path.normcase(prefix)):
            return None
        return self.spec.check_file(with_slashes(path[len(prefix) :])).include


def patterns_in(folder: str, lines: list[str]) -> Patterns:
    """Raises ValueError for a malformed pattern."""
    return Patterns(folder, GitIgnoreSpec.from_lines(lines))


def rules_of(folder: str, name: str = GITIGNORE) -> tuple[Patterns, ...]:
    lines = text_or_nothing(os.path.join(folder, name)).splitlines()
    try:
        return (patterns_in(folder, lines),) if lines else ()
    except ValueError:
        # Git skips a malformed line and obeys the rest.
        return (patterns_in(folder, [line for line in lines if _is_well_formed(line)]),)


def inherited_rules(folder: str) -> tuple[Patterns, ...]:
    """The rules from the folders above, up to the top of the repository, innermost first."""
    rules: tuple[Patterns, ...] = ()
    for above in folder_and_above(folder):
        if above != folder:
            rules += rules_of(above)
        if os.path.exists(os.path.join(above, ".git")):
            rules += rules_of(above, os.path.join(".git", "info", "exclude"))
            # Whoever names an ignored folder wants what is in it.
            return () if is_ignored(os.path.join(folder, ""), rules) else rules
    return ()


def is_ignored(path: str, rules: tuple[Patterns, ...]) -> bool:
    return next((verdict for patterns in rules if (verdict := patterns.verdict(path)) is not None), False)


def _is_well_formed(line: str) -> bool:
    with suppress(ValueError):
        patterns_in("", [line])
        return True
    return False
