// Takes the pictures in docs/images, of the shaders in examples/. Run `editors/test screenshots`.

import path from "node:path";
import { CHECKOUT, CodeServer } from "./code-server.ts";
import { eventually, type Workbench } from "./workbench.ts";

const LOOK = {
  "breadcrumbs.enabled": false,
  "editor.fontFamily": "DejaVu Sans Mono",
  "editor.lightbulb.enabled": "off",
  "editor.occurrencesHighlight": "off",
  "workbench.activityBar.location": "hidden",
  "workbench.colorTheme": "Default Dark Modern",
};

/** Without the title bar, which names the browser-based host. */
async function shoot({ page }: Workbench, name: string, bottom?: number): Promise<void> {
  await page.mouse.move(0, 0);
  const { width = 0, height = 0 } = page.viewportSize() ?? {};
  const top = (await page.locator(".part.editor").boundingBox())?.y ?? 0;
  const clip = { x: 0, y: top, width, height: (bottom ?? height) - top };
  await page.screenshot({ path: path.join(CHECKOUT, "docs/images", `${name}.png`), clip, animations: "disabled" });
}

async function main(server: CodeServer): Promise<void> {
  server.putPythonOnPath();
  await server.start(LOOK);
  const viewport = { width: 1000, height: 600 };
  const window = await server.open(server.copy("examples", "examples"), "shaders/blur.slang", true, { viewport });
  await eventually(async () => (await window.problemCounts())[1], 4);
  await window.command("View: Close Primary Side Bar");

  await window.goTo(21, 4);
  await window.command("View: Focus Problems");
  await window.page.locator(".markers-panel .monaco-list-row", { hasText: "lanes idle" }).waitFor();
  await shoot(window, "findings");
  await window.command("View: Toggle Panel Visibility");

  await window.goTo(21, 4);
  await window.hover("Sets how many threads");
  await shoot(window, "hover");

  await window.openFile("glass.slang");
  await window.goTo(12, 8);
  await window.press("Control+Delete");
  await eventually(() => window.text(), /Pass\(.*"",/);
  await window.summon(window.suggestion("transparent"), () => window.press("Control+Space"));
  await window.press("ArrowDown");
  await window.suggestionDetails("G-buffer");
  await shoot(window, "completion", 420);
}

const server = new CodeServer();
void main(server).finally(() => server.stop());
