// A real code-server with the packaged extension, in a temporary folder and with a PATH that holds no programs.

import { type ChildProcess, execFileSync, spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import fs from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { createInterface } from "node:readline";
import { type Browser, type BrowserContextOptions, chromium } from "playwright-core";
import { PATIENCE_MS, Workbench } from "./workbench.ts";

export const EXTENSION = path.dirname(import.meta.dirname);
export const CHECKOUT = path.resolve(EXTENSION, "../..");

const QUIET_SETTINGS = {
  "chat.disableAIFeatures": true,
  "editor.minimap.enabled": false,
  "editor.stickyScroll.enabled": false,
  "editor.wordBasedSuggestions": "off",
  "extensions.autoCheckUpdates": false,
  "extensions.autoUpdate": false,
  "extensions.ignoreRecommendations": true,
  "files.autoSave": "off",
  "git.enabled": false,
  "security.workspace.trust.startupPrompt": "always",
  "telemetry.telemetryLevel": "off",
  "workbench.enableExperiments": false,
  "workbench.secondarySideBar.defaultVisibility": "hidden",
  "workbench.startupEditor": "none",
};
const OFFLINE_BROWSER = [
  ..."--disable-gpu --disable-quic --no-first-run --no-proxy-server --disable-sync".split(" "),
  ..."--disable-background-networking --disable-component-update".split(" "),
  "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
];
const LOCAL_SERVER = "--bind-addr 127.0.0.1:0 --disable-telemetry --disable-update-check --disable-proxy".split(" ");

export class CodeServer {
  readonly root = fs.realpathSync(fs.mkdtempSync(path.join(tmpdir(), "shadels-vscode-")));
  /** The only folder on PATH. */
  readonly bin = path.join(this.root, "bin");
  private readonly password = randomUUID();
  private url = "";
  private process: ChildProcess | undefined;
  private browser: Browser | undefined;

  async start(settings: object = {}, environment: NodeJS.ProcessEnv = {}): Promise<void> {
    this.write("user/User/settings.json", JSON.stringify({ ...QUIET_SETTINGS, ...settings }));
    this.setMachineSettings({});
    const prefix = fromEnvironment("CODE_SERVER");
    const node = path.join(prefix, "bin/node");
    const command = [
      path.join(prefix, "share/code-server/out/node/entry.js"),
      ...["--config", path.join(this.root, "config.yaml")],
      ...["--user-data-dir", path.join(this.root, "user")],
      ...["--extensions-dir", path.join(this.root, "extensions")],
    ];
    const env = {
      HOME: path.join(this.root, "home"),
      PATH: this.bin,
      PASSWORD: this.password,
      EXTENSIONS_GALLERY: "{}",
      // Otherwise it takes its PATH from a login shell.
      VSCODE_CLI: "1",
      ...environment,
    };
    execFileSync(node, [...command, "--install-extension", path.join(EXTENSION, "shadels.vsix")], { env });
    const server = spawn(node, [...command, ...LOCAL_SERVER], {
      env,
      detached: true,
      stdio: ["ignore", "pipe", "ignore"],
    });
    this.process = server;
    this.url = await announcedUrl(server.stdout);
    this.browser = await chromium.launch({ executablePath: fromEnvironment("CHROMIUM"), args: OFFLINE_BROWSER });
  }

  async stop(): Promise<void> {
    await this.browser?.close();
    if (this.process?.pid && this.process.exitCode === null) {
      // The whole group, which holds the language servers too.
      process.kill(-this.process.pid, "SIGKILL");
      await once(this.process, "exit");
    }
    fs.rmSync(this.root, { recursive: true, force: true, maxRetries: 10 });
  }

  /** Opens a new window, and answers its question about trust. */
  async open(folder: string, file: string, trust: boolean, options: BrowserContextOptions = {}): Promise<Workbench> {
    if (!this.browser) {
      throw new Error("code-server has not started");
    }
    const page = await this.browser.newPage({ viewport: { width: 1280, height: 900 }, ...options });
    page.setDefaultTimeout(PATIENCE_MS);
    await page.request.post(`${this.url}login`, { form: { password: this.password } });
    const payload = JSON.stringify([["openFile", `vscode-remote://${new URL(this.url).host}${folder}/${file}`]]);
    await page.goto(`${this.url}?${new URLSearchParams({ folder, payload })}`);
    await page.getByRole("button", { name: trust ? /^Yes, I trust/ : /^No, I don't trust/ }).click();
    await page.locator(".view-line").first().waitFor();
    return new Workbench(page);
  }

  putPythonOnPath(): void {
    const python = execFileSync("python3", ["-c", "import sys; print(sys.executable, end='')"], { encoding: "utf8" });
    fs.mkdirSync(this.bin, { recursive: true });
    fs.rmSync(path.join(this.bin, "python3"), { force: true });
    fs.symlinkSync(python, path.join(this.bin, "python3"));
  }

  /** Where a user's settings of the scope "machine" are, when the editor is a remote one. */
  setMachineSettings(settings: object): void {
    this.write("user/Machine/settings.json", JSON.stringify(settings));
  }

  /** Copies a folder of the repository, and returns where to. */
  copy(source: string, name: string): string {
    const folder = path.join(this.root, name);
    fs.cpSync(path.join(CHECKOUT, source), folder, { recursive: true });
    return folder;
  }

  write(name: string, text: string): string {
    const file = path.join(this.root, name);
    fs.mkdirSync(path.dirname(file), { recursive: true });
    fs.writeFileSync(file, text, { mode: 0o755 });
    return file;
  }
}

function fromEnvironment(name: string): string {
  const value = process.env[name];
  if (!value) {
    throw new Error(`$${name} is not set; run this through editors/test`);
  }
  return value;
}

function announcedUrl(input: NodeJS.ReadableStream): Promise<string> {
  return new Promise((resolve, reject) => {
    const lines: string[] = [];
    const fail = () => reject(new Error(`code-server did not start:\n${lines.join("\n")}`));
    setTimeout(fail, PATIENCE_MS).unref();
    createInterface({ input })
      .on("close", fail)
      .on("line", (line) => {
        lines.push(line);
        const url = /listening on (http:\/\/127\.0\.0\.1:\d+\/)/.exec(line)?.[1];
        url && resolve(url);
      });
  });
}
