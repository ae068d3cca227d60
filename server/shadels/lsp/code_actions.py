"""Quick fixes."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable
from typing import TYPE_CHECKING

from lsprotocol import types

from shadels.syntax.findings import Edit

if TYPE_CHECKING:
    from shadels.lsp.documents import Documents
    from shadels.lsp.server import ShaderServer


def register(server: ShaderServer) -> None:
    @server.feature(types.TEXT_DOCUMENT_CODE_ACTION, types.CodeActionOptions([types.CodeActionKind.QuickFix]))
    def code_action(params: types.CodeActionParams) -> list[types.CodeAction]:
        if params.context.only and types.CodeActionKind.QuickFix not in params.context.only:
            return []
        source, start, end = server.documents.span(server.documents.source(params.text_document.uri), params.range)
        return [
            types.CodeAction(
                title=fix.title,
                kind=types.CodeActionKind.QuickFix,
                diagnostics=[server.diagnostics.convert(finding)],
                is_preferred=fix is finding.fixes[0],
                edit=workspace_edit(server.documents, fix.edits),
            )
            for finding in server.diagnostics.findings(source)
            if finding.span.start <= end and start <= finding.span.end
            for fix in finding.fixes
        ]


def workspace_edit(documents: Documents, edits: Iterable[Edit]) -> types.WorkspaceEdit:
    changes = defaultdict(list)
    for span, text in edits:
        changes[documents.uri(span.source)].append(types.TextEdit(documents.range(span), text))
    return types.WorkspaceEdit(changes=dict(changes))
