"""The client's documents: URIs to sources, and LSP positions to offsets."""

import os

from lsprotocol import types
from pygls.exceptions import JsonRpcInvalidParams
from pygls.uris import from_fs_path, to_fs_path

from shadels.project.workspace import Workspace
from shadels.syntax.source import Source, Span

# The codec of each position encoding, and the bytes in its unit.
_CODECS = {"utf-8": ("utf-8", 1), "utf-16": ("utf-16-le", 2), "utf-32": ("utf-32-le", 4)}


def path_of(uri: str) -> str:
    """A document that is no file goes by its URI, marked as untitled."""
    if uri.startswith("file:") and (path := to_fs_path(uri)):
        return os.path.abspath(path)
    return uri if uri.startswith("untitled:") else f"untitled:{uri}"


class Documents:
    def __init__(self, project: Workspace) -> None:
        self._project = project
        self.encoding = "utf-16"
        # Answers use the URI that the client sent, whatever its spelling.
        self._uris: dict[Source, str] = {}
        self._sources: dict[str, Source] = {}
        self.versions: dict[Source, int] = {}

    def open(self, item: types.TextDocumentItem) -> Source:
        source = self._project.open(path_of(item.uri), item.text, item.language_id)
        self._uris[source], self._sources[item.uri] = item.uri, source
        self.versions[source] = item.version
        return source

    def change(self, params: types.DidChangeTextDocumentParams) -> Source:
        source = self.source(params.text_document.uri)
        if source not in self.versions:
            raise JsonRpcInvalidParams(f"{params.text_document.uri} is not open")
        for change in params.content_changes:
            if isinstance(change, types.TextDocumentContentChangePartial):
                self._project.edit(*self.span(source, change.range), change.text)
            else:
                self._project.replace_text(source, change.text)
        self.versions[source] = params.text_document.version
        return source

    def close(self, uri: str) -> Source | None:
        source = self._sources.pop(uri, None)
        if source is not None and source not in self._sources.values():
            del self._uris[source], self.versions[source]
            self._project.close(source.path)
        return source

    def source(self, uri: str) -> Source:
        source = self._sources.get(uri) or self._project.read(path_of(uri))
        if source is None:
            raise JsonRpcInvalidParams(f"{uri} is not open and cannot be read")
        return source

    def uri(self, source: Source) -> str:
        return self._uris.get(source) or from_fs_path(source.path) or source.path

    def column_width(self, text: str) -> int:
        if text.isascii():
            return len(text)
        codec, unit = _CODECS[self.encoding]
        return len(text.encode(codec, "surrogatepass")) // unit

    def offset(self, source: Source, position: types.Position) -> int:
        """A column past the end of its line means that end, and one inside a character means its start."""
        line = source.line_span(position.line)
        text = line.text[: position.character]
        if not text.isascii():
            codec, unit = _CODECS[self.encoding]
            text = text.encode(codec, "replace")[: position.character * unit].decode(codec, "ignore")
        return line.start + len(text)

    def span(self, source: Source, range_: types.Range) -> Span:
        return Span(source, *sorted((self.offset(source, range_.start), self.offset(source, range_.end))))

    def position(self, source: Source, offset: int) -> types.Position:
        line, column = source.line_column(offset)
        return types.Position(line, self.column_width(source.text[offset - column : offset]))

    def range(self, span: Span) -> types.Range:
        return types.Range(self.position(span.source, span.start), self.position(span.source, span.end))

    def location(self, span: Span) -> types.Location:
        return types.Location(self.uri(span.source), self.range(span))
