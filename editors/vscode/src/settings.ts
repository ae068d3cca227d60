// Reading the `shadels` settings that package.json declares.

import * as vscode from "vscode";
import { contributes } from "../package.json";

export const SECTION = "shadels";
const declared = new Map<string, { type: string; scope?: string }>(
  contributes.configuration
    .flatMap((group) => Object.entries(group.properties))
    .map(([name, declaration]) => [name.slice(SECTION.length + 1), declaration]),
);

/** Undefined if nobody has set it. */
export function setting<Value>(key: string): Value | undefined {
  const configuration = vscode.workspace.getConfiguration(SECTION);
  const values = configuration.inspect<Value>(key);
  // VS Code applies a scope to the dotted key alone, so a workspace could get around it with a nested object.
  if (declared.get(key)?.scope === "machine") {
    return values?.globalValue;
  }
  return (values?.workspaceValue ?? values?.globalValue) === undefined ? undefined : configuration.get<Value>(key);
}

/** Defaults are left out, because the server would rank them above shadels.toml. */
export function settingsForServer(): Record<string, unknown> {
  return Object.fromEntries([...declared.keys()].map((key) => [key, setting(key)]));
}
