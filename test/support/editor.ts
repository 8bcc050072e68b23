import { readFileSync } from "node:fs";
import { openPage } from "./browser.ts";
import { QUIET, startServer } from "./server.ts";

export const SHORT = { ...QUIET, rounds: 8, map: "small" };

export const button = (page, name) => page.getByRole("button", { name, exact: typeof name === "string" });
export const code = (page) => page.getByRole("textbox", { name: "Your bot's code" });
export const report = (page, text) => page.getByRole("region", { name: "Report" }).getByText(text).waitFor();
export const tabs = (page) => page.getByRole("navigation", { name: "Files" }).locator("code");
export const tab = (page, path) => tabs(page).getByText(path, { exact: true });

/** A server, and the editor of its entrant "ada". `before` runs on the server's front page. */
export async function openEditor({ before, settings = SHORT, args } = {}) {
  const server = await startServer({ settings, args });
  const { token } = await server.post("entrants", { name: "ada" }, null);
  const page = await openPage(before && server.url, { reducedMotion: "reduce" });
  await before?.(page);
  await page.goto(`${server.url}/#/editor?token=${token}`);
  await code(page).waitFor();
  return { server, token, page };
}

export async function write(page, source) {
  await code(page).press("ControlOrMeta+a");
  await page.keyboard.insertText(source);
}

export async function nameFile(page, tool, path) {
  await button(page, tool).click();
  await page.getByLabel("Name, with its ending").fill(path);
  await page.keyboard.press("Enter");
}

/** Drops files or folders of the disk on the code, as the system does. */
export async function drop(page, ...files) {
  const { x, y } = await page.locator(".code-pane").boundingBox();
  const session = await page.context().newCDPSession(page);
  const where = { x: x + 200, y: y + 200, data: { items: [], files, dragOperationsMask: 1 } };
  for (const type of ["dragEnter", "dragOver", "drop"])
    await session.send("Input.dispatchDragEvent", { type, ...where });
}

export async function downloaded(page) {
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Download").click()]);
  return { name: download.suggestedFilename(), bytes: readFileSync(await download.path()) };
}
