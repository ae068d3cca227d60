"""Dimming the code that a false `#if` skips: by a notification for our own clients, and by tagged hints for others."""

from typing import TYPE_CHECKING

from lsprotocol import types

from shadels.lsp.capabilities import capability
from shadels.project.config.suppression import as_configured
from shadels.project.inactive import inactive_spans
from shadels.syntax.findings import Finding, Severity
from shadels.syntax.source import Source

if TYPE_CHECKING:
    from shadels.lsp.server import ShaderServer

NOTIFICATION = "shadels/inactiveRegions"


def register(server: ShaderServer) -> None:
    def wants_notification() -> bool:
        experimental = server.client_capabilities.experimental
        return isinstance(experimental, dict) and bool(experimental.get("inactiveRegions"))

    def notify(source: Source) -> None:
        if wants_notification():
            documents = server.documents
            ranges = [documents.range(span) for span in inactive_spans(server.project, source)]
            params = {"uri": documents.uri(source), "version": documents.versions[source], "ranges": ranges}
            server.protocol.notify(NOTIFICATION, params)

    def hints(source: Source, _: list[Finding]) -> list[Finding]:
        tags = capability(server.client_capabilities, "text_document.publish_diagnostics.tag_support.value_set")
        if wants_notification() or types.DiagnosticTag.Unnecessary not in (tags or ()):
            return []
        message = "this code is inactive with the current macros"
        spans = inactive_spans(server.project, source)
        findings = (Finding(span, Severity.HINT, "inactive-code", message, unnecessary=True) for span in spans)
        return as_configured(server.project, source, findings)

    server.diagnostics.observers.append(notify)
    server.diagnostics.contributors.append(hints)
