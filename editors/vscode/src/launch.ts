// The command that starts the server.

import { execFile } from "node:child_process";
import { accessSync, constants } from "node:fs";
import { homedir } from "node:os";
import path from "node:path";
import { promisify } from "node:util";
import type { Executable } from "vscode-languageclient/node";
import { exists, type SearchPath } from "./search-path.ts";

const OLDEST_MINOR_VERSION = 15;
const PYTHON_NAMES = [...(process.platform === "win32" ? ["py"] : []), "python3", "python", "python3.15"];
// No current folder, PYTHONPATH or site-packages: only the standard library and the bundle can be imported.
const ISOLATED = ["-I", "-S"];
const PROBE = "import json, sys; print(json.dumps([sys.executable, *sys.version_info[:2]]))";
const PROBE_TIMEOUT_MS = 30_000;

export interface LaunchOptions {
  /** The values of the two `shadels.server` settings; empty when not set. */
  server: { path: string; python: string };
  searchPath: SearchPath;
  /** The folder of the bundled server, and the working folder of all that is run. */
  bundle: string;
  /** Where bytecode goes if the bundle is read-only. */
  storage: string;
}

/** The message is for the user, and `setting` is the one that can mend it. */
export class LaunchError extends Error {
  readonly setting: "path" | "python";

  constructor(message: string, setting: "path" | "python") {
    super(message);
    this.setting = setting;
  }
}

export async function serverCommand(launch: LaunchOptions): Promise<Executable> {
  const options = { cwd: launch.bundle, env: launch.searchPath.environment() };
  if (launch.server.path) {
    return { command: namedProgram(launch, "path"), args: ["serve"], options };
  }
  const bytecode = isWritable(launch.bundle) ? [] : ["-X", `pycache_prefix=${launch.storage}`];
  const args = [...ISOLATED, ...bytecode, path.join(launch.bundle, "launch.py"), "serve"];
  return { command: await findPython(launch), args, options };
}

function namedProgram({ server, searchPath }: LaunchOptions, setting: "path" | "python"): string {
  const name = server[setting].replace(/^~(?=[\\/])/, homedir);
  const mistake = (cause: string) =>
    new LaunchError(`The setting shadels.server.${setting} names "${name}", which ${cause}.`, setting);
  if (!path.isAbsolute(name) && path.basename(name) !== name) {
    throw mistake("is neither an absolute path nor a name on PATH");
  }
  const [program] = path.isAbsolute(name) ? [name].filter(exists) : searchPath.find(name);
  if (!program) {
    throw mistake("was not found");
  }
  return program;
}

async function findPython(launch: LaunchOptions): Promise<string> {
  const { server, searchPath } = launch;
  const candidates = server.python
    ? [namedProgram(launch, "python")]
    : PYTHON_NAMES.flatMap((name) => searchPath.find(name));
  const rejected: string[] = [];
  for (const candidate of candidates) {
    const python = await probe(candidate, launch);
    if (!python) {
      rejected.push(`${candidate} did not run as Python 3`);
    } else if (python.minor < OLDEST_MINOR_VERSION) {
      rejected.push(`${candidate} is Python 3.${python.minor}`);
    } else if (server.python || searchPath.allows(python.executable)) {
      return python.executable;
    }
  }
  const cause = rejected[0] ?? "found none on PATH outside the workspace";
  const cure = "Install it, or name it in the setting shadels.server.python";
  throw new LaunchError(`shadels needs Python 3.${OLDEST_MINOR_VERSION} or later, but ${cause}. ${cure}.`, "python");
}

/** Asks for the real interpreter too, so that no launcher or shim stands between the editor and the server. */
async function probe(
  program: string,
  launch: LaunchOptions,
): Promise<{ executable: string; minor: number } | undefined> {
  // Without a version, Windows's launcher prefers the active virtual environment, which may be the workspace's.
  const version = path.parse(program).name.toLowerCase() === "py" ? ["-3"] : [];
  const options = { cwd: launch.bundle, env: launch.searchPath.environment(), timeout: PROBE_TIMEOUT_MS };
  try {
    const { stdout } = await promisify(execFile)(program, [...version, ...ISOLATED, "-c", PROBE], options);
    const [executable, major, minor] = JSON.parse(stdout);
    return major === 3 ? { executable: executable || program, minor } : undefined;
  } catch {
    return undefined;
  }
}

function isWritable(folder: string): boolean {
  try {
    accessSync(folder, constants.W_OK);
    return true;
  } catch {
    return false;
  }
}
