// The active variant in the status bar, and the picker that switches it.

import * as vscode from "vscode";
import type { LanguageClient } from "vscode-languageclient/node";
import { activeShader, onDidChangeActiveShader, registerShaderCommand } from "./active-shader.ts";
import { listVariants, selectVariant, type Variants } from "./protocol.ts";
import type { Server } from "./server.ts";

const PICK = "shadels.pickVariant";
const MEMORY_KEY = "variant";
// A check follows each keystroke, and seldom changes the variants.
const SETTLE_MS = 200;

export function registerVariants(server: Server, memory: vscode.Memento): vscode.Disposable[] {
  const item = vscode.window.createStatusBarItem("variant", vscode.StatusBarAlignment.Right, 1);
  item.name = "shadels Variant";
  item.tooltip = "Switch the shader variant";
  item.command = PICK;
  let timer: NodeJS.Timeout | undefined;

  /** A new server knows nothing of the last pick, and can be told only once it has met that variant. */
  async function offerFor(client: LanguageClient, document: vscode.TextDocument): Promise<Variants> {
    const offer = await listVariants(client, document);
    const picked = memory.get<string>(MEMORY_KEY);
    if (picked === undefined || picked === offer.active || !offer.variants.includes(picked)) {
      return offer;
    }
    await selectVariant(client, picked);
    return { ...offer, active: picked };
  }

  async function update(): Promise<void> {
    const document = activeShader();
    const offer = document && server.client && (await offerFor(server.client, document).catch(() => undefined));
    item.text = `$(versions) ${withoutIcons(offer?.active ?? "no variant")}`;
    offer?.variants.length ? item.show() : item.hide();
  }

  function updateSoon(): void {
    clearTimeout(timer);
    timer = setTimeout(update, SETTLE_MS);
  }

  async function pick(client: LanguageClient, document: vscode.TextDocument): Promise<void> {
    const { variants, active } = await listVariants(client, document);
    if (variants.length === 0) {
      void vscode.window.showInformationMessage("This file has no variants; declare them in shadels.toml.");
      return;
    }
    const items = [
      ...variants.map((name) => ({ name, label: withoutIcons(name), description: name === active ? "active" : "" })),
      { name: null, label: "$(discard) Back to the default" },
    ];
    const choice = await vscode.window.showQuickPick(items, { placeHolder: "The variant to check shaders as" });
    if (choice) {
      await memory.update(MEMORY_KEY, choice.name ?? undefined);
      await selectVariant(client, choice.name);
      await update();
    }
  }

  return [
    item,
    server.onDidChangeState(updateSoon),
    server.onDidCheck(updateSoon),
    onDidChangeActiveShader(updateSoon),
    registerShaderCommand(PICK, server, pick),
    new vscode.Disposable(() => clearTimeout(timer)),
  ];
}

function withoutIcons(text: string): string {
  return text.replaceAll("$(", "\\$(");
}
