// Dimming the code that a false `#if` skips.

import * as vscode from "vscode";
import type { InactiveRegions } from "./protocol.ts";
import type { Server } from "./server.ts";
import { SECTION, setting } from "./settings.ts";

const SETTING = "dimInactiveRegions";

export function registerInactiveRegions(server: Server): vscode.Disposable[] {
  const dimmed = vscode.window.createTextEditorDecorationType({
    opacity: "0.5",
    rangeBehavior: vscode.DecorationRangeBehavior.ClosedClosed,
  });
  // An editor forgets its decorations whenever its tab is hidden.
  const regions = new Map<string, vscode.Range[]>();

  function paint(editors = vscode.window.visibleTextEditors): void {
    for (const editor of editors) {
      const ranges = setting(SETTING) === false ? undefined : regions.get(editor.document.uri.toString());
      editor.setDecorations(dimmed, ranges ?? []);
    }
  }

  function receive({ uri, version, ranges }: InactiveRegions): void {
    const converted = ranges.map(
      ({ start, end }) => new vscode.Range(start.line, start.character, end.line, end.character),
    );
    regions.set(uri, converted);
    // After a newer edit, the old decorations have moved with the text, and are closer to the truth than these.
    paint(
      vscode.window.visibleTextEditors.filter(
        ({ document }) => document.uri.toString() === uri && document.version === version,
      ),
    );
  }

  return [
    dimmed,
    server.onDidCheck(receive),
    server.onDidChangeState(() => {
      regions.clear();
      paint();
    }),
    vscode.window.onDidChangeVisibleTextEditors(paint),
    vscode.workspace.onDidCloseTextDocument((document) => regions.delete(document.uri.toString())),
    vscode.workspace.onDidChangeConfiguration(
      (change) => change.affectsConfiguration(`${SECTION}.${SETTING}`) && paint(),
    ),
  ];
}
