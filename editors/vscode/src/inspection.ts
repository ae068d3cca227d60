// A shader's interface, in a read-only tab beside it.

import * as vscode from "vscode";
import { registerShaderCommand } from "./active-shader.ts";
import { inspect } from "./protocol.ts";
import type { Server } from "./server.ts";

const SCHEME = "shadels-inspect";

export function registerInspection(server: Server): vscode.Disposable[] {
  const reports = new Map<string, string>();
  const changes = new vscode.EventEmitter<vscode.Uri>();
  return [
    changes,
    vscode.workspace.registerTextDocumentContentProvider(SCHEME, {
      onDidChange: changes.event,
      provideTextDocumentContent: (uri) => reports.get(uri.toString()),
    }),
    vscode.workspace.onDidCloseTextDocument((document) => reports.delete(document.uri.toString())),
    registerShaderCommand("shadels.inspectShader", server, async (client, document) => {
      // The suffix keeps the tab from being taken for a shader.
      const uri = vscode.Uri.from({ scheme: SCHEME, path: `${document.uri.path} (interface)` });
      reports.set(uri.toString(), await inspect(client, document));
      changes.fire(uri);
      await vscode.window.showTextDocument(uri, { viewColumn: vscode.ViewColumn.Beside, preserveFocus: true });
    }),
  ];
}
