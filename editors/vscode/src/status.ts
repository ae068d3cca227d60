// The server's state in the status bar, with a menu of the commands.

import * as vscode from "vscode";
import { contributes } from "../package.json";
import { activeShader, onDidChangeActiveShader } from "./active-shader.ts";
import type { Server, ServerState } from "./server.ts";

const MENU = "shadels.showMenu";
const ICONS: Record<ServerState, string> = { starting: "loading~spin", running: "check", stopped: "error" };

export function registerStatus(server: Server): vscode.Disposable[] {
  const item = vscode.window.createStatusBarItem("server", vscode.StatusBarAlignment.Right, 2);
  item.name = "shadels Server";
  item.command = MENU;

  function update(): void {
    item.text = `$(${ICONS[server.state]}) shadels`;
    item.tooltip = `shadels is ${server.state}`;
    item.backgroundColor =
      server.state === "stopped" ? new vscode.ThemeColor("statusBarItem.errorBackground") : undefined;
    activeShader() ? item.show() : item.hide();
  }

  return [
    item,
    server.onDidChangeState(update),
    onDidChangeActiveShader(update),
    vscode.commands.registerCommand(MENU, showMenu),
  ];
}

async function showMenu(): Promise<void> {
  const items = contributes.commands.map(({ title, command }) => ({ label: title, command }));
  const choice = await vscode.window.showQuickPick(items, { title: "shadels" });
  if (choice) {
    await vscode.commands.executeCommand(choice.command);
  }
}
