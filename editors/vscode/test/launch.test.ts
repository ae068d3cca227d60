import assert from "node:assert/strict";
import fs from "node:fs";
import { homedir, tmpdir } from "node:os";
import path from "node:path";
import { after, it } from "node:test";
import { serverCommand } from "../src/launch.ts";
import { SearchPath } from "../src/search-path.ts";

const root = fs.realpathSync(fs.mkdtempSync(path.join(tmpdir(), "shadels-launch-")));
const workspace = path.join(root, "workspace");
after(() => fs.rmSync(root, { recursive: true }));

function program(name: string, script: string): string {
  const file = path.join(root, name);
  fs.mkdirSync(path.dirname(file), { recursive: true });
  fs.writeFileSync(file, `#!/bin/sh\n${script}\n`, { mode: 0o755 });
  return file;
}

/** Answers the probe as that version of Python would. */
function python(name: string, minor: number, executable = "$0"): string {
  return program(name, `echo "[\\"${executable}\\", 3, ${minor}]"`);
}

function launch(folders: string[], server: { path?: string; python?: string } = {}) {
  const searchPath = new SearchPath(folders.map((folder) => path.join(root, folder)).join(":"), [workspace]);
  return serverCommand({ server: { path: "", python: "", ...server }, searchPath, bundle: root, storage: root });
}

const old = python("old/python3", 9);
const recent = python("recent/python3.15", 15);
const planted = python("workspace/bin/python3", 15);

it("passes over an old Python, and isolates the one that it takes", async () => {
  const { command, args, options } = await launch(["old", "recent"]);
  assert.deepEqual([command, args, options?.cwd], [recent, ["-I", "-S", `${root}/launch.py`, "serve"], root]);
});

it("says why the Python that it found will not do", async () => {
  await assert.rejects(launch(["old"]), { message: new RegExp(`3\\.15 or later, but ${old} is Python 3\\.9\\.`) });
  program("broken/python", "exit 9");
  await assert.rejects(launch(["broken"]), /broken\/python did not run as Python 3/);
});

it("runs the interpreter behind a shim", async () => {
  python("shims/python3", 15, recent);
  assert.equal((await launch(["shims"])).command, recent);
});

it("tells the py launcher to pass over virtual environments", async () => {
  const py = program("launcher/py", `[ "$1 $2" = "-3 -I" ] && exec ${recent}`);
  assert.equal((await launch([], { python: py })).command, recent);
});

it("takes no Python from the workspace, whether on PATH, behind a link or behind a shim", async () => {
  python("leading/python3", 15, planted);
  fs.symlinkSync(planted, path.join(root, "leading/python"));
  fs.symlinkSync(path.dirname(planted), path.join(root, "linked"));
  await assert.rejects(launch(["workspace/bin", "linked", "leading"]), /found none on PATH outside the workspace/);
});

it("hands on a PATH without relative entries or the workspace", () => {
  const searchPath = new SearchPath(`.::bin:${workspace}/bin:${workspace}-tools`, [workspace]);
  assert.equal(searchPath.environment().PATH, `${workspace}-tools`);
});

it("does not count the home folder as a workspace", () => {
  assert.ok(new SearchPath("", [homedir()]).allows(path.join(homedir(), ".local/bin/python3")));
});

it("finds a named server by its name or absolute path alone", async () => {
  const server = program("tools/shadels", "");
  assert.equal((await launch(["tools"], { path: "shadels" })).command, server);
  assert.equal((await launch([], { path: server })).command, server);
  await assert.rejects(launch([], { path: "tools/shadels" }), /neither an absolute path nor a name on PATH/);
  await assert.rejects(launch([], { path: "shadels" }), /shadels\.server\.path names "shadels", which was not found/);
});
