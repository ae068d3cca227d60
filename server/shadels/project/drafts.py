"""The workspace as it would be if some files had other texts. The real one and all its caches stay as they are."""

from collections.abc import Callable, Mapping
from functools import lru_cache

from shadels.project.contexts import Context, Regions, contexts_on_its_own
from shadels.project.finding.search import Request
from shadels.project.workspace import Workspace
from shadels.syntax.options import Options
from shadels.syntax.outlining.outline import Outline
from shadels.syntax.outlining.outline_cache import OutlineCache
from shadels.syntax.source import Source

_STAND_INS_KEPT = 128


class Draft(Workspace):
    """Only for reading, and only until the workspace changes. A stand-in has the path of the file that it replaces."""

    def __init__(
        self, base: Workspace, texts: Mapping[Source, str], hides: Callable[[Source], bool] | None = None
    ) -> None:
        """The replaced files cannot include one that it `hides`."""
        vars(self).update(vars(base), configuration=base.configuration)
        self._base = base
        self._hides = hides
        self._stand_ins = {source: _source_with(source.path, text) for source, text in texts.items()}
        self._originals = {stand_in: source for source, stand_in in self._stand_ins.items()}
        self._outlines = OutlineCache(self.find_include)
        self._named_modules, self._included_names = {}, {}

    def stand_in(self, source: Source) -> Source:
        return self._stand_ins.get(source, source)

    def original(self, source: Source) -> Source:
        return self._originals.get(source, source)

    def read(self, path: str) -> Source | None:
        source = self._base.read(path)
        return source and self.stand_in(source)

    def contexts(self, source: Source) -> list[Context]:
        return self._drafted(self._base.contexts(self.original(source)))

    def own_contexts(self, source: Source) -> list[Context]:
        return self._drafted(self._base.own_contexts(self.original(source)))

    def outline(self, source: Source, options: Options, regions: Regions | None = None) -> Outline:
        if source not in self._originals:
            real = self._base.outline(source, options, regions)
            if real.sources().isdisjoint(self._stand_ins):
                return real
        return self._outlines.outline(self.stand_in(source), options, regions)

    def _follow(self, request: Request, asker: Source) -> Source | None:
        target = self._base._follow(request, self.original(asker))
        return None if target is None or (self._hides and self._hides(target)) else self.stand_in(target)

    def _drafted(self, contexts: list[Context]) -> list[Context]:
        root = self.stand_in(contexts[0].root)
        if contexts[0].regions is not None and root is not contexts[0].root:
            return contexts_on_its_own(self, root)
        return [context._replace(root=root) for context in contexts]


@lru_cache(maxsize=_STAND_INS_KEPT)
def _source_with(path: str, text: str) -> Source:
    """The same draft is often wanted again, and a source remembers what was parsed in it."""
    return Source(path, text)
