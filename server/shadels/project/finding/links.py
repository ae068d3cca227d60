"""Who has included or imported whom. A link stays after its line is deleted, so this errs towards too many."""

from shadels.syntax.source import Source


class Links:
    def __init__(self) -> None:
        self._users: dict[Source, dict[Source, None]] = {}

    def add(self, user: Source, used: Source) -> None:
        self._users.setdefault(used, {})[user] = None

    def remove(self, source: Source) -> None:
        self._users.pop(source, None)

    def leading_to(self, source: Source) -> list[Source]:
        """Directly or not, nearest first."""
        found, seen = [source], {source}
        for file in found:
            found += (new := [user for user in self._users.get(file, ()) if user not in seen])
            seen.update(new)
        return found[1:]
