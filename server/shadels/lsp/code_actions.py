"""Quick fixes."""

from collections import defaultdict
from collections.abc import Iterable
from typing import TYPE_CHECKING

from lsprotocol import types

from shadels.lsp.capabilities import capability
from shadels.syntax.findings import Edit, Fix
from shadels.syntax.source import Source

if TYPE_CHECKING:
    from shadels.lsp.documents import Documents
    from shadels.lsp.server import ShaderServer


def register(server: ShaderServer) -> None:
    @server.feature(types.TEXT_DOCUMENT_CODE_ACTION, types.CodeActionOptions([types.CodeActionKind.QuickFix]))
    def code_action(params: types.CodeActionParams) -> list[types.CodeAction]:
        if params.context.only and types.CodeActionKind.QuickFix not in params.context.only:
            return []
        source, start, end = server.documents.span(server.documents.source(params.text_document.uri), params.range)
        operations = capability(server.client_capabilities, "workspace.workspace_edit.resource_operations")
        can_create = types.ResourceOperationKind.Create in (operations or ())
        return [
            types.CodeAction(
                title=fix.title,
                kind=types.CodeActionKind.QuickFix,
                diagnostics=[server.diagnostics.convert(finding)],
                is_preferred=fix is finding.fixes[0],
                edit=_edit_of(fix, server.documents),
            )
            for finding in server.diagnostics.findings(source)
            if finding.span.start <= end and start <= finding.span.end
            for fix in finding.fixes
            if can_create or not fix.creates
        ]


def _edit_of(fix: Fix, documents: Documents) -> types.WorkspaceEdit:
    edit = workspace_edit(documents, fix.edits)
    if not fix.creates:
        return edit
    steps: list[types.CreateFile | types.TextDocumentEdit]
    steps = [types.CreateFile(uri=documents.uri(Source(path, ""))) for path in fix.creates]
    for uri, edits in (edit.changes or {}).items():
        steps.append(types.TextDocumentEdit(types.OptionalVersionedTextDocumentIdentifier(uri), edits))
    return types.WorkspaceEdit(document_changes=steps)


def workspace_edit(documents: Documents, edits: Iterable[Edit]) -> types.WorkspaceEdit:
    changes = defaultdict(list)
    for span, text in edits:
        changes[documents.uri(span.source)].append(types.TextEdit(documents.range(span), text))
    return types.WorkspaceEdit(changes=dict(changes))
