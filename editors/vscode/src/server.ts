// Starting, stopping and restarting the language server.

import * as vscode from "vscode";
import {
  DidChangeConfigurationNotification,
  type Executable,
  type InitializeParams,
  LanguageClient,
  type LanguageClientOptions,
  State,
} from "vscode-languageclient/node";
import { LaunchError, serverCommand } from "./launch.ts";
import { INACTIVE_REGIONS, type InactiveRegions, SHADERS } from "./protocol.ts";
import { SearchPath } from "./search-path.ts";
import { SECTION, setting, settingsForServer } from "./settings.ts";

export type ServerState = "starting" | "running" | "stopped";
const STATES: Record<State, ServerState> = {
  [State.Starting]: "starting",
  [State.Running]: "running",
  [State.StartFailed]: "stopped",
  [State.Stopped]: "stopped",
};

class ShaderClient extends LanguageClient {
  isRetired = false;

  /** Ends the server, even one that has never answered. */
  async retire(): Promise<void> {
    this.isRetired = true;
    await this.dispose().catch(() => this.warn("The server did not answer, and was ended.", undefined, false));
  }

  override error(message: string, data?: unknown, showNotification?: boolean | "force"): void {
    if (!this.isRetired) {
      super.error(message, data, showNotification);
    }
  }

  protected override fillInitializeParams(params: InitializeParams): void {
    super.fillInitializeParams(params);
    params.capabilities.experimental = { inactiveRegions: true, commands: ["editor.action.triggerSuggest"] };
  }
}

export class Server {
  state: ServerState = "stopped";
  readonly log = vscode.window.createOutputChannel("shadels", { log: true });
  private readonly stateChanges = new vscode.EventEmitter<ServerState>();
  readonly onDidChangeState = this.stateChanges.event;
  private readonly checks = new vscode.EventEmitter<InactiveRegions>();
  /** Fires with a file's inactive regions, once the server has checked it. */
  readonly onDidCheck = this.checks.event;
  private current: ShaderClient | undefined;
  // Restarts wait for each other, so that there are never two servers.
  private queue = Promise.resolve();

  constructor(private readonly context: vscode.ExtensionContext) {
    const watcher = vscode.workspace.onDidChangeConfiguration((change) => {
      if (change.affectsConfiguration(`${SECTION}.server`)) {
        void this.restart();
      } else {
        // The server reads other extensions' sections too, and asks for those that it wants.
        void this.client?.sendNotification(DidChangeConfigurationNotification.type, { settings: null });
      }
    });
    context.subscriptions.push(watcher, this.log, this.stateChanges, this.checks);
  }

  /** Undefined unless the server is running. */
  get client(): LanguageClient | undefined {
    return this.state === "running" ? this.current : undefined;
  }

  restart(): Promise<void> {
    this.queue = this.stop().then(() => this.start());
    return this.queue;
  }

  stop(): Promise<void> {
    this.queue = this.queue.then(async () => {
      const client = this.current;
      this.current = undefined;
      this.setState("stopped");
      await client?.retire();
    });
    return this.queue;
  }

  private async start(): Promise<void> {
    this.setState("starting");
    try {
      const command = await this.command();
      this.log.info(`Running ${[command.command, ...(command.args ?? [])].join(" ")}`);
      const client = new ShaderClient(SECTION, command, this.clientOptions());
      this.current = client;
      client.onDidChangeState(({ newState }) => client.isRetired || this.setState(STATES[newState]));
      client.onNotification(INACTIVE_REGIONS, (regions) => this.checks.fire(regions));
      // Not awaited, or a server that hangs would hold up its own replacement. The client reports a failure itself.
      client.start().catch(() => undefined);
    } catch (error) {
      this.setState("stopped");
      this.log.error(error instanceof Error ? error.message : String(error));
      if (error instanceof LaunchError) {
        void this.offerCures(error);
      }
    }
  }

  private command(): Promise<Executable> {
    const folders = vscode.workspace.workspaceFolders?.map((folder) => folder.uri.fsPath) ?? [];
    return serverCommand({
      server: { path: setting("server.path") ?? "", python: setting("server.python") ?? "" },
      searchPath: new SearchPath(process.env.PATH ?? "", folders),
      bundle: this.context.asAbsolutePath("bundled"),
      storage: this.context.globalStorageUri.fsPath,
    });
  }

  private clientOptions(): LanguageClientOptions {
    const read = (section?: string) =>
      section === SECTION ? settingsForServer() : vscode.workspace.getConfiguration(section);
    return {
      documentSelector: SHADERS,
      outputChannel: this.log,
      middleware: { workspace: { configuration: ({ items }) => items.map((item) => read(item.section)) } },
    };
  }

  private async offerCures({ message, setting }: LaunchError): Promise<void> {
    const download = () => vscode.env.openExternal(vscode.Uri.parse("https://www.python.org/downloads/"));
    const open = () => vscode.commands.executeCommand("workbench.action.openSettings", `${SECTION}.server.${setting}`);
    const cures = [
      ...(setting === "python" ? [{ title: "Download Python", run: download }] : []),
      { title: "Open Setting", run: open },
      { title: "Try Again", run: () => this.restart() },
    ];
    await (await vscode.window.showErrorMessage(message, ...cures))?.run();
  }

  private setState(state: ServerState): void {
    this.state = state;
    this.stateChanges.fire(state);
  }
}
