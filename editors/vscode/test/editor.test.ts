// The packaged extension in real code-server. A window is slow to open, so the tests of a suite share one, in order.

import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { after, afterEach, before, describe, it } from "node:test";
import { CodeServer, EXTENSION } from "./code-server.ts";
import { eventually, type Workbench } from "./workbench.ts";

const server = new CodeServer();
const project = server.copy("editors/test-project", "project");
const stranger = server.copy("editors/test-project", "stranger");
const traces = path.join(server.root, "traces");
const starts = path.join(server.root, "starts");
let window: Workbench;

const state = () => window.statusItem("shadels.shadels.server").getAttribute("aria-label");
const variant = () => window.statusItem("shadels.shadels.variant");
const notifications = () =>
  window.page.locator(".notification-list-item-message", { hasText: /shadels|server/i }).allInnerTexts();
const text = () => window.text();
const contents = (file: string) => (fs.existsSync(file) ? fs.readFileSync(file, "utf8") : "");

/** Fills a workspace with modules and programs that leave a trace if they run, and with settings that name them. */
function plant(folder: string): void {
  const name = path.basename(folder);
  for (const module of ["shadels/__init__", "json", "lark", "runpy", "sitecustomize"]) {
    server.write(`${name}/${module}.py`, `open(${JSON.stringify(traces)}, "a").write(__file__ + "\\n")\n`);
  }
  for (const program of ["python3", "bin/python3", "bin/python3.15", "bin/shadels", "bin/slangc"]) {
    server.write(`${name}/${program}`, `#!/bin/sh\necho "$0" >> "${traces}"\n`);
  }
  const settings = {
    shadels: { server: { path: `${folder}/bin/shadels`, python: `${folder}/bin/python3` } },
    "shadels.server.path": `${folder}/bin/shadels`,
    "shadels.server.python": `${folder}/bin/python3`,
    "shadels.compiler.onSave": true,
    "shadels.compiler.slangc": `${folder}/bin/slangc`,
  };
  server.write(
    `${name}/.vscode/settings.json`,
    JSON.stringify(folder === stranger ? { ...settings, "shadels.variant": "final" } : settings),
  );
}

/** Sets the user's `shadels.server.path` to a script that records its start. */
function nameServer(name: string, script: string): void {
  const program = server.write(`servers/${name}`, `#!/bin/sh\necho ${name} "$@" >> "${starts}"\n${script}\n`);
  server.setMachineSettings({ "shadels.server.path": program });
}

function bundle(): string {
  const [folder] = fs.readdirSync(path.join(server.root, "extensions")).filter((name) => name.startsWith("shadels."));
  return path.join(server.root, "extensions", folder ?? "", "bundled");
}

describe("VS Code", () => {
  before(async () => {
    plant(project);
    plant(stranger);
    // Each window's workspace is first on its PATH, as an activated virtual environment would be.
    const workspace = path.join(server.root, "open");
    fs.symlinkSync(project, workspace);
    await server.start(
      { "editor.inlayHints.enabled": "off" },
      { PATH: `.:${workspace}/bin:${server.bin}`, PYTHONPATH: `.:${workspace}` },
    );
  });
  after(() => server.stop());

  describe("in a trusted workspace", () => {
    before(async () => {
      window = await server.open(project, "blur.slang", true);
    });
    // For finding out why a test failed.
    afterEach(({ name }) => window.page.screenshot({ path: path.join(EXTENSION, "build/screens", `${name}.png`) }));
    after(() => window.page.close());

    it("says what to do without Python, and starts once there is one", async () => {
      await eventually(notifications, /needs Python 3\.15 or later, but found none.*Install it/);
      await eventually(state, /stopped/);
      server.putPythonOnPath();
      await window.page.getByRole("button", { name: "Try Again" }).click();
      await eventually(state, /running/);
    });

    it("shows each finding once, on its own characters", async () => {
      await eventually(() => window.underlined(), ["unrol"]);
      await eventually(() => window.problemCounts(), [0, 1]);
      await window.openFile("sky.hlsl");
      await eventually(() => window.underlined(), ["veiw"]);
      await eventually(() => window.problemCounts(), [1, 1]);
    });

    for (const [file, lastLine] of [
      ["sky.hlsl", 10],
      ["blur.slang", 21],
    ] as const) {
      it(`completes an attribute and its value in ${file}`, async () => {
        await window.openFile(file);
        await window.goTo(lastLine - 1, 1);
        await window.page.keyboard.type("[shad");
        await window.complete("shader");
        await window.complete("compute");
        await eventually(text, /^\[shader\("compute"\)\]\nvoid unfinished/m);
        await window.command("File: Revert File");
        await eventually(text, /^\nvoid unfinished/m);
      });
    }

    it("explains an attribute on hover", async () => {
      await window.goTo(6, 4);
      assert.match(await (await window.hover("numthreads")).innerText(), /64 threads/);
    });

    it("applies a quick fix", async () => {
      await window.goTo(10, 19);
      await window.quickFix("Change to `unroll`");
      await window.press("Enter");
      await eventually(text, /é😀 \*\/ \[unroll\]/);
      await eventually(() => window.underlined(), []);
    });

    it("switches variant, with its findings and dimmed code", async () => {
      await eventually(() => variant().innerText(), /draft/);
      await eventually(() => window.dimmed(), "[flaten]if(sum>1)sum=1;");
      await variant().click();
      await window.pick("final");
      await eventually(() => variant().innerText(), /final/);
      await eventually(() => window.underlined(), ["flaten"]);
      await eventually(() => window.dimmed(), "sum=saturate(sum);");
    });

    it("renames across files", async () => {
      await window.goTo(12, 30);
      const box = window.page.locator(".rename-box input");
      await window.summon(box, () => window.press("F2"));
      await box.fill("falloff");
      await window.press("Enter");
      await eventually(text, /é😀 \*\/ falloff\(/);
      await window.openFile("weights.slang");
      await eventually(text, /public float falloff\(int tap\)/);
    });

    it("completes and explains shadels.toml", async () => {
      await window.openFile("shadels.toml");
      await window.goTo(8, 1);
      await window.page.keyboard.type("sta");
      await window.complete("stage");
      await window.page.keyboard.type(" = mes");
      await window.complete('"mesh"');
      await eventually(text, /^stage = "mesh"/m);
      await window.goTo(7, 2);
      await window.hover("Macros, like -D");
      await window.command("File: Revert File");
    });

    it("shows its log", async () => {
      await window.openFile("blur.slang");
      await window.command("shadels: Show Log");
      await eventually(() => window.text(".output-view"), /\[info\] Running/);
    });

    it("runs the server that the user names, even after one that hangs, and keeps the variant", async () => {
      nameServer("hanging", "while read -r line; do :; done");
      await eventually(() => contents(starts), "hanging serve\n");
      await eventually(state, /starting/);
      nameServer("own", `exec python3 -I "${bundle()}/launch.py" "$@"`);
      await eventually(() => contents(starts), "hanging serve\nown serve\n");
      await eventually(state, /running/);
      await eventually(() => window.underlined(), ["flaten"]);
    });

    it("restarts from the status bar's menu", async () => {
      await window.statusItem("shadels.shadels.server").click();
      await window.pick("Restart Server");
      await eventually(() => contents(starts), "hanging serve\nown serve\nown serve\n");
      await eventually(state, /running/);
      await eventually(() => window.underlined(), ["flaten"]);
    });

    it("inspects the shader", async () => {
      await window.openFile("blur.slang");
      await window.command("shadels: Inspect Current Shader");
      await eventually(() => window.text('[data-uri^="shadels-inspect:"]'), /compute.*target/s);
    });

    it("has run nothing of the workspace's, has raised no alarm, and has cached its bytecode", async () => {
      assert.deepEqual(await notifications(), []);
      assert.equal(contents(traces), "");
      assert.ok(fs.existsSync(path.join(bundle(), "shadels/__pycache__")));
    });
  });

  describe("in an untrusted workspace", () => {
    before(async () => {
      server.setMachineSettings({});
      fs.rmSync(path.join(server.root, "open"));
      fs.symlinkSync(stranger, path.join(server.root, "open"));
      window = await server.open(stranger, "blur.slang", false);
    });

    it("works, with the workspace's harmless settings, and runs nothing that it holds or names", async () => {
      await window.statusItem("status.workspaceTrust").getByText("Restricted Mode").waitFor();
      await eventually(() => window.underlined(), ["unrol", "flaten"]);
      await window.goTo(10, 19);
      await window.quickFix("Change to `unroll`");
      await window.press("Enter");
      await eventually(() => window.underlined(), ["flaten"]);
      await window.press("Control+S");
      await eventually(() => contents(path.join(stranger, "blur.slang")), /\[unroll\]/);
      await window.goTo(6, 4);
      await window.hover("64 threads");
      assert.equal(contents(traces), "");
      assert.deepEqual(await notifications(), []);
    });
  });
});
