"""The declarations in stdlib/. An index on disk says where each name is, so only the ones in use are ever read."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cache, cached_property
from typing import NamedTuple

from shadels.cache import cached
from shadels.folders import STDLIB
from shadels.syntax.options import Dialect, Options
from shadels.syntax.outlining.outline_cache import OutlineCache, Regions
from shadels.syntax.outlining.pieces import Entry, Members
from shadels.syntax.source import Source

OPTIONS = Options(Dialect.SLANG, exact=True)


class _Index(NamedTuple):
    # (file number, start, end) of each top-level entry; the two tables hold positions in this list.
    places: list[tuple[int, int, int]]
    by_name: dict[str, list[int]]
    by_word: dict[str, list[int]]


@cache
def library(*folders: str) -> Members:
    return Members([_folder(folder) for folder in folders])


@cache
def builtins_folder() -> str:
    return str(STDLIB / "builtins")


@cache
def _folder(name: str) -> _Folder:
    return _Folder(name)


def _entries_of(source: Source, regions: Regions) -> list[Entry]:
    return list(OutlineCache(lambda *_: None).outline(source, OPTIONS, regions).members.all_entries())


class _Folder(Members):
    def __init__(self, name: str) -> None:
        self._name = name
        self._candidates = {}
        self._loaded: dict[int, list[Entry]] = {}

    @cached_property
    def _sources(self) -> list[Source]:
        paths = sorted((STDLIB / self._name).rglob("*.slang"))
        return [Source(str(path), path.read_text(encoding="utf-8")) for path in paths]

    @cached_property
    def _index(self) -> _Index:
        texts = "\0".join(source.text for source in self._sources)
        return cached(self._name.replace("/", "-"), texts, self._build_index)

    def _build_index(self) -> _Index:
        places: list[tuple[int, int, int]] = []
        by_name, by_word = defaultdict(list), defaultdict(list)
        for number, source in enumerate(self._sources):
            for entry in _entries_of(source, None):
                for name in entry.names:
                    by_name[name].append(len(places))
                for word in entry.words:
                    by_word[word].append(len(places))
                places.append((number, entry.span.start, entry.span.end))
        return _Index(places, dict(by_name), dict(by_word))

    def _load(self, positions: Iterable[int]) -> list[Entry]:
        entries = []
        for position in positions:
            if position not in self._loaded:
                number, start, end = self._index.places[position]
                self._loaded[position] = _entries_of(self._sources[number], ((start, end),))
            entries += self._loaded[position]
        return entries

    @cached_property
    def entries(self) -> list[Entry]:  # type: ignore[override]
        return self._load(range(len(self._index.places)))

    @cached_property
    def _parts(self) -> list[Members]:
        return [self]

    def _own_named(self, word: str) -> Iterable[Entry]:
        return self._load(self._index.by_name.get(word, ()))

    def _own_names(self) -> Iterable[str]:
        return self._index.by_name

    def _own_with(self, word: str) -> Iterable[Entry]:
        return self._load(self._index.by_word.get(word, ()))

    def _own_at(self, source: Source, offset: int) -> Iterator[Entry]:
        return super()._own_at(source, offset) if source in self._sources else iter(())

    def _own_has_unknown_macro(self) -> bool:
        return False
