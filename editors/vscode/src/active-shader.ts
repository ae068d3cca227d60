// The shader that commands and the status bar are about.

import * as vscode from "vscode";
import type { LanguageClient } from "vscode-languageclient/node";
import { SHADERS } from "./protocol.ts";
import type { Server } from "./server.ts";

/** While the log or an inspection has the focus, it is the shader that is still in sight. */
export function activeShader(): vscode.TextDocument | undefined {
  const editors = [vscode.window.activeTextEditor, ...vscode.window.visibleTextEditors];
  return editors.find((editor) => editor && vscode.languages.match(SHADERS, editor.document))?.document;
}

export function onDidChangeActiveShader(listener: () => void): vscode.Disposable {
  return vscode.Disposable.from(
    vscode.window.onDidChangeActiveTextEditor(listener),
    vscode.window.onDidChangeVisibleTextEditors(listener),
    // This is how a change of a document's language arrives.
    vscode.workspace.onDidOpenTextDocument(listener),
  );
}

/** Registers a command that needs both a shader and a running server, and says so when one is missing. */
export function registerShaderCommand(
  name: string,
  server: Server,
  run: (client: LanguageClient, document: vscode.TextDocument) => Promise<void>,
): vscode.Disposable {
  return vscode.commands.registerCommand(name, async () => {
    const document = activeShader();
    if (!document) {
      void vscode.window.showInformationMessage("Open a Slang, HLSL or ShaderLab file first.");
    } else if (!server.client) {
      void vscode.window.showWarningMessage('The shadels server is not running; "shadels: Show Log" tells why.');
    } else {
      await run(server.client, document);
    }
  });
}
