"""Telling the user of mistakes in configuration files, which are seldom open."""

from typing import TYPE_CHECKING

from lsprotocol import types

from shadels.project.paths import shown
from shadels.syntax.findings import Finding
from shadels.syntax.source import Source

if TYPE_CHECKING:
    from shadels.lsp.server import ShaderServer

_MOST_MESSAGES_AT_ONCE = 5


class ConfigurationMistakes:
    def __init__(self, server: ShaderServer) -> None:
        server.on_initialized.append(self.update)
        server.diagnostics.observers.append(lambda _: self.update())
        server.diagnostics.contributors.append(self._in_open_file)
        self._server = server
        self._known: list[Finding] = []
        self._published: set[str] = set()

    def _in_open_file(self, source: Source, _: list[Finding]) -> list[Finding]:
        return [finding for finding in self._server.project.configuration_findings() if finding.span.source is source]

    def update(self) -> None:
        server = self._server
        findings = server.project.configuration_findings()
        if findings == self._known:
            return
        told = {(finding.span.source.path, finding.message) for finding in self._known}
        self._known = findings
        unopened = [finding for finding in findings if finding.span.source not in server.documents.versions]
        news = [finding for finding in unopened if (finding.span.source.path, finding.message) not in told]
        for finding in news[:_MOST_MESSAGES_AT_ONCE]:
            self._show(finding)
        if not server.diagnostics.are_pulled:
            self._publish(unopened)

    def _show(self, finding: Finding) -> None:
        source, start, _ = finding.span
        path = shown(source.path, (*self._server.project.roots, source.path)[0])
        message = f"{path}:{source.line_column(start)[0] + 1}: {finding.message}"
        self._server.window_show_message(types.ShowMessageParams(types.MessageType.Warning, message))

    def _publish(self, findings: list[Finding]) -> None:
        server = self._server
        opened = set(map(server.documents.uri, server.documents.versions))
        by_uri: dict[str, list[types.Diagnostic]] = {uri: [] for uri in self._published - opened}
        for finding in findings:
            by_uri.setdefault(server.documents.uri(finding.span.source), []).append(server.diagnostics.convert(finding))
        self._published = {uri for uri, diagnostics in by_uri.items() if diagnostics}
        for uri, diagnostics in by_uri.items():
            server.text_document_publish_diagnostics(types.PublishDiagnosticsParams(uri, diagnostics))
