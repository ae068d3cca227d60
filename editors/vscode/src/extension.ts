import * as vscode from "vscode";
import { registerConfigHelp } from "./config-help.ts";
import { registerInactiveRegions } from "./inactive-regions.ts";
import { registerInspection } from "./inspection.ts";
import { Server } from "./server.ts";
import { registerStatus } from "./status.ts";
import { registerVariants } from "./variants.ts";

let activeServer: Server | undefined;

export function activate(context: vscode.ExtensionContext): Promise<void> {
  const server = new Server(context);
  activeServer = server;
  context.subscriptions.push(
    vscode.commands.registerCommand("shadels.restart", () => server.restart()),
    vscode.commands.registerCommand("shadels.showLog", () => server.log.show()),
    ...registerStatus(server),
    ...registerVariants(server, context.workspaceState),
    ...registerInactiveRegions(server),
    ...registerInspection(server),
    ...registerConfigHelp(),
  );
  return server.restart();
}

export function deactivate(): Promise<void> | undefined {
  return activeServer?.stop();
}
