// Finding programs without ever looking in the workspace, whose author may be a stranger.

import { lstatSync, realpathSync } from "node:fs";
import { homedir } from "node:os";
import path from "node:path";

export class SearchPath {
  private readonly folders: string[];
  private readonly forbidden: string[];

  constructor(variable: string, workspaceFolders: readonly string[]) {
    // Whoever opens their home folder, or one above it, still has their own programs there.
    this.forbidden = workspaceFolders.map(resolved).filter((folder) => !contains(folder, resolved(homedir())));
    this.folders = variable
      .split(path.delimiter)
      .map((entry) => entry.replace(/^"(.*)"$/, "$1"))
      .filter((entry) => path.isAbsolute(entry) && this.allows(entry));
  }

  /** Every match, in order. Left to itself, Windows would also try the current folder. */
  find(name: string): string[] {
    const file = process.platform === "win32" && !/\.exe$/i.test(name) ? `${name}.exe` : name;
    return this.folders.map((folder) => path.join(folder, file)).filter((each) => exists(each) && this.allows(each));
  }

  /** For a child, which may be a shim that searches PATH in its turn, or a Python that is not isolated. */
  environment(): NodeJS.ProcessEnv {
    const variable = Object.keys(process.env).find((name) => name.toUpperCase() === "PATH") ?? "PATH";
    return { ...process.env, PYTHONPATH: "", [variable]: this.folders.join(path.delimiter) };
  }

  /** Both a link and what it leads to count. */
  allows(file: string): boolean {
    const places = [resolved(file), resolved(path.dirname(file))];
    return !this.forbidden.some((folder) => places.some((place) => contains(folder, place)));
  }
}

function contains(folder: string, file: string): boolean {
  const way = path.relative(folder, file);
  return way.split(path.sep)[0] !== ".." && !path.isAbsolute(way);
}

function resolved(file: string): string {
  try {
    return realpathSync.native(file);
  } catch {
    return file;
  }
}

/** The Microsoft Store's Python is a kind of link that `stat` cannot follow. */
export function exists(file: string): boolean {
  try {
    return !lstatSync(file).isDirectory();
  } catch {
    return false;
  }
}
