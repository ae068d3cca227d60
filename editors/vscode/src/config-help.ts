// Completion and hover in shadels.toml. TOML extensions accept a schema from another extension only as a web address.

import * as vscode from "vscode";
import { entry, type Schema, suggestedValues, tableAfter } from "./config-schema.ts";

const CONFIG_FILES = { pattern: "**/shadels.toml" };

export function registerConfigHelp(): vscode.Disposable[] {
  return [
    vscode.languages.registerCompletionItemProvider(CONFIG_FILES, { provideCompletionItems }, '"'),
    vscode.languages.registerHoverProvider(CONFIG_FILES, { provideHover }),
  ];
}

function provideCompletionItems(document: vscode.TextDocument, position: vscode.Position): vscode.CompletionItem[] {
  const table = tableAt(document, position);
  const typed = document.lineAt(position).text.slice(0, position.character);
  if (/^\s*\w*$/.test(typed)) {
    return Object.keys(table?.properties ?? {}).map((label) => ({
      label,
      kind: vscode.CompletionItemKind.Property,
      documentation: entry(table, label)?.description,
    }));
  }
  const key = /^\s*([\w-]+)\s*=\s*"?\w*$/.exec(typed)?.[1];
  const range = document.getWordRangeAtPosition(position, /"\w*"?|\w+/);
  const values = key ? suggestedValues(entry(table, key)) : [];
  return values.map((label) => ({ label, range, kind: vscode.CompletionItemKind.Value }));
}

function provideHover(document: vscode.TextDocument, position: vscode.Position): vscode.Hover | undefined {
  const range = document.getWordRangeAtPosition(position, /[\w-]+(?=\s*=)/);
  const description = range && entry(tableAt(document, position), document.getText(range))?.description;
  return description ? new vscode.Hover(new vscode.MarkdownString().appendText(description), range) : undefined;
}

function tableAt(document: vscode.TextDocument, position: vscode.Position): Schema | undefined {
  return tableAfter(document.getText(new vscode.Range(0, 0, position.line, 0)));
}
