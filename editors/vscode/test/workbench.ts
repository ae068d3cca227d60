// A VS Code window, as its user sees and works it.

import assert from "node:assert/strict";
import { setTimeout } from "node:timers/promises";
import type { Locator, Page } from "playwright-core";

export const PATIENCE_MS = Number(process.env.PATIENCE_SECONDS ?? 120) * 1000;
const GLANCE_MS = 100;
const RETRY_MS = 5000;
const EDITOR = ".editor-group-container.active .monaco-editor[data-uri]";

/** Waits until `read` gives this value, or a text that matches it. */
export async function eventually(read: () => unknown, expected: unknown): Promise<void> {
  const deadline = Date.now() + PATIENCE_MS;
  for (;;) {
    try {
      const actual = await read();
      return expected instanceof RegExp ? assert.match(String(actual), expected) : assert.deepEqual(actual, expected);
    } catch (error) {
      if (Date.now() > deadline) {
        throw error;
      }
    }
    await setTimeout(GLANCE_MS);
  }
}

export class Workbench {
  readonly page: Page;

  constructor(page: Page) {
    this.page = page;
  }

  async press(...keys: string[]): Promise<void> {
    for (const key of keys) {
      await this.page.keyboard.press(key);
    }
  }

  statusItem(id: string): Locator {
    return this.page.locator(`.statusbar-item[id="${id}"]`);
  }

  /** For popups, which close again if the editor is still busy with something else. */
  async summon(popup: Locator, ask: () => Promise<void>): Promise<void> {
    await eventually(async () => {
      await this.press("Escape");
      await ask();
      await popup.first().waitFor({ timeout: RETRY_MS });
    }, undefined);
  }

  /** Clicks a row of the quick pick that is open. */
  async pick(label: string): Promise<void> {
    await this.row(label).first().click();
  }

  async command(title: string): Promise<void> {
    await this.quickOpen(`>${title}`, title);
  }

  async openFile(name: string): Promise<void> {
    await this.quickOpen(name, name);
    await this.page.locator(".editor-group-container.active .tab.active", { hasText: name }).waitFor();
  }

  /** Both count from 1. */
  async goTo(line: number, column: number): Promise<void> {
    await this.press("Escape", "F1");
    await this.page.locator(".quick-input-box input").fill(`:${line}:${column}`);
    await this.row(`line ${line}`).waitFor();
    await this.press("Enter");
    await this.statusItem("status.editor.selection").getByText(`Ln ${line},`).waitFor();
  }

  suggestion(label: string): Locator {
    const name = this.page.locator(".label-name").getByText(label, { exact: true });
    return this.page.locator(".suggest-widget.visible .monaco-list-row", { has: name });
  }

  async complete(label: string): Promise<void> {
    await this.summon(this.suggestion(label), () => this.press("Control+Space"));
    await this.suggestion(label).first().click();
  }

  /** Opens the documentation beside the list of suggestions, which is only possible once it has arrived. */
  async suggestionDetails(part: string): Promise<void> {
    await this.page.locator(".suggest-widget .focused .can-expand-details").waitFor();
    await this.press("Control+Space");
    await this.page.locator(".suggest-details", { hasText: part }).waitFor();
  }

  async hover(part: string): Promise<Locator> {
    const popup = this.page.locator(".monaco-hover:not(.hidden)", { hasText: part });
    await this.summon(popup, () => this.press("Control+K", "Control+I"));
    return popup;
  }

  async quickFix(title: string): Promise<Locator> {
    const fix = this.page.locator(".action-widget .monaco-list-row", { hasText: title });
    await this.summon(fix, () => this.press("Control+."));
    return fix;
  }

  /** What the editor shows. Its lines are not in order in the page. */
  text(editor = EDITOR): Promise<string> {
    return this.page.locator(`${editor} .view-line`).evaluateAll((lines) =>
      lines
        .sort((one, other) => one.getBoundingClientRect().top - other.getBoundingClientRect().top)
        .map((line) => line.textContent?.replaceAll("\u00a0", " "))
        .join("\n"),
    );
  }

  /** The numbers of errors and warnings. Unlike the Problems view, they count a repeated finding twice. */
  async problemCounts(): Promise<number[]> {
    return (await this.statusItem("status.problems").innerText()).match(/\d+/g)?.map(Number) ?? [];
  }

  /** The characters that each squiggle lies under on the screen, from the top down. */
  underlined(): Promise<string[]> {
    return this.page.locator(EDITOR).evaluate((editor) => {
      const characters: { text: string; box: DOMRect }[] = [];
      const walker = document.createTreeWalker(editor.querySelector(".view-lines") ?? editor, NodeFilter.SHOW_TEXT);
      for (let node = walker.nextNode(); node; node = walker.nextNode()) {
        for (const { 0: text, index } of (node.textContent ?? "").matchAll(/./gu)) {
          const range = new Range();
          range.setStart(node, index);
          range.setEnd(node, index + text.length);
          characters.push({ text, box: range.getBoundingClientRect() });
        }
      }
      const holds = (outer: DOMRect, { x, y, width, height }: DOMRect) =>
        x + width / 2 > outer.left &&
        x + width / 2 < outer.right &&
        y + height / 2 > outer.top &&
        y + height / 2 < outer.bottom;
      return [...editor.querySelectorAll(".squiggly-error, .squiggly-warning")]
        .map((squiggle) => squiggle.getBoundingClientRect())
        .sort((one, other) => one.top - other.top)
        .map((squiggle) => characters.flatMap(({ text, box }) => (holds(squiggle, box) ? text : [])).join(""));
    });
  }

  /** The text that is drawn faintly, without its spaces. */
  dimmed(): Promise<string> {
    return this.page.locator(`${EDITOR} .view-line > span > span`).evaluateAll((spans) =>
      spans
        .filter((span) => getComputedStyle(span).opacity === "0.5")
        .map((span) => span.textContent?.replace(/\s/g, ""))
        .join(""),
    );
  }

  private row(label: string): Locator {
    return this.page.locator(".quick-input-list .monaco-list-row", { hasText: label });
  }

  private async quickOpen(query: string, label: string): Promise<void> {
    await this.summon(this.row(label), async () => {
      await this.press("F1");
      await this.page.locator(".quick-input-box input").fill(query, { timeout: RETRY_MS });
    });
    await this.pick(label);
  }
}
