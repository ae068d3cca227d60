"""Findings as LSP diagnostics: pulled where the client can be told to pull again, and otherwise pushed."""

import logging
from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING

from lsprotocol import types

from shadels.ide.docs.finding_pages import finding_pages
from shadels.syntax.findings import Finding, Severity
from shadels.syntax.source import Source
lazy from shadels.checks.runner import findings_for
lazy from shadels.checks.units import Interrupted

if TYPE_CHECKING:
    from shadels.lsp.server import ShaderServer

_log = logging.getLogger(__name__)
_SEVERITIES = {
    Severity.ERROR: types.DiagnosticSeverity.Error,
    Severity.WARNING: types.DiagnosticSeverity.Warning,
    Severity.INFORMATION: types.DiagnosticSeverity.Information,
    Severity.HINT: types.DiagnosticSeverity.Hint,
}


class Diagnostics:
    def __init__(self, server: ShaderServer) -> None:
        self._server = server
        self.are_pulled = False
        # Each may add to a file's findings, given those so far.
        self.contributors: list[Callable[[Source, list[Finding]], Iterable[Finding]]] = []
        # Each is called once a file has been checked.
        self.observers: list[Callable[[Source], object]] = []
        # Open files that wait to be checked; the last is the most urgent.
        self._stale: dict[Source, None] = {}
        self._last_sent: dict[Source, list[types.Diagnostic]] = {}
        self._edited: Source | None = None

    @property
    def has_work(self) -> bool:
        return bool(self._stale)

    def refresh(self, sources: Iterable[Source] | None = None) -> None:
        """Check these open files again, or all, as soon as nothing else is waiting."""
        self._stale = dict.fromkeys(self._server.documents.versions if sources is None else sources) | self._stale

    def edited(self, source: Source) -> None:
        self._stale.pop(source, None)
        self._stale[source] = None
        self._edited = source

    def closed(self, source: Source, uri: str) -> None:
        self._stale.pop(source, None)
        self._last_sent.pop(source, None)
        if not self.are_pulled:
            self._server.text_document_publish_diagnostics(types.PublishDiagnosticsParams(uri, []))

    def work(self) -> None:
        """Check the most urgent file, unless a message arrives meanwhile: then its result may be stale already."""
        source = next(reversed(self._stale))
        try:
            findings = self.findings(source, self._server.inbox.is_empty)
        except Interrupted:
            return
        except Exception:
            _log.exception("cannot check %s", source.path)
            findings = []
        del self._stale[source]
        self._deliver(source, [self.convert(finding) for finding in findings])
        for observer in self.observers:
            observer(source)

    def findings(self, source: Source, may_continue: Callable[[], bool] = lambda: True) -> list[Finding]:
        findings = findings_for(self._server.project, source, may_continue=may_continue)
        for contributor in self.contributors:
            findings = [*findings, *contributor(source, findings)]
        return findings

    def report(self, source: Source) -> types.RelatedFullDocumentDiagnosticReport:
        items = [self.convert(finding) for finding in self.findings(source)]
        if source in self._server.documents.versions:
            self._last_sent[source] = items
        return types.RelatedFullDocumentDiagnosticReport(items)

    def convert(self, finding: Finding) -> types.Diagnostic:
        documents = self._server.documents
        related = [
            types.DiagnosticRelatedInformation(documents.location(span), message) for span, message in finding.related
        ]
        tags = {
            types.DiagnosticTag.Deprecated: finding.deprecated,
            types.DiagnosticTag.Unnecessary: finding.unnecessary,
        }
        page = finding_pages().get(finding.code)
        return types.Diagnostic(
            range=documents.range(finding.span),
            message=finding.message,
            severity=_SEVERITIES[finding.severity],
            code=finding.code,
            code_description=types.CodeDescription(page.as_uri()) if page else None,
            source="shadels",
            tags=[tag for tag, applies in tags.items() if applies] or None,
            related_information=related or None,
        )

    def _deliver(self, source: Source, diagnostics: list[types.Diagnostic]) -> None:
        server, was_edited = self._server, source is self._edited
        differs = diagnostics != self._last_sent.get(source)
        self._last_sent[source] = diagnostics
        if was_edited:
            self._edited = None
        if self.are_pulled:
            # The client pulls the file that it edited by itself.
            if differs and not was_edited:
                server.workspace_diagnostic_refresh(None)
        else:
            uri, version = server.documents.uri(source), server.documents.versions[source]
            server.text_document_publish_diagnostics(types.PublishDiagnosticsParams(uri, diagnostics, version))


def offer_pulling(server: ShaderServer, capabilities: types.ClientCapabilities) -> None:
    can_pull = capabilities.text_document and capabilities.text_document.diagnostic
    workspace = capabilities.workspace
    if not (can_pull and workspace and workspace.diagnostics and workspace.diagnostics.refresh_support):
        return
    server.diagnostics.are_pulled = True
    options = types.DiagnosticOptions(identifier="shadels", inter_file_dependencies=True, workspace_diagnostics=False)

    @server.feature(types.TEXT_DOCUMENT_DIAGNOSTIC, options)
    def pull(params: types.DocumentDiagnosticParams) -> types.DocumentDiagnosticReport:
        return server.diagnostics.report(server.documents.source(params.text_document.uri))
