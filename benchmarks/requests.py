"""Every request that an editor makes about a place in a file."""

from benchmarks.client import Json


def requests_at(uri: str, line: int, character: int) -> dict[str, Json]:
    document = {"textDocument": {"uri": uri}}
    position = {"line": line, "character": character}
    place = {**document, "position": position}
    screen = {"start": {"line": max(0, line - 30), "character": 0}, "end": {"line": line + 30, "character": 0}}
    by_place = (
        "hover completion signatureHelp definition typeDefinition implementation documentHighlight prepareRename"
        " prepareCallHierarchy"
    )
    by_document = "documentSymbol foldingRange documentLink semanticTokens/full"
    requests = {
        **dict.fromkeys(by_place.split(), place),
        **dict.fromkeys(by_document.split(), document),
        "semanticTokens/range": {**document, "range": screen},
        "inlayHint": {**document, "range": screen},
        "selectionRange": {**document, "positions": [position]},
        "codeAction": {**document, "range": {"start": position, "end": position}, "context": {"diagnostics": []}},
        "references": {**place, "context": {"includeDeclaration": True}},
        "rename": {**place, "newName": "renamedSymbol"},
    }
    return {f"textDocument/{name}": params for name, params in requests.items()} | {
        "workspace/symbol": {"query": "mat"}
    }
