import { gzipSync } from "node:zlib";
import { launch } from "../../support/chromium.ts";
import { whole, withServer } from "../load/server.ts";
import type { Row } from "../row.ts";

const LAPTOPS = 40;
const STALL_MS = 100;

export default async function editor(): Promise<Row[]> {
  const browser = await launch();
  try {
    const typeScript = await firstCompletion(browser, "TypeScript", /^timeLeftMs/);
    return [typeScript, await firstCompletion(browser, "Python", /^time_left_ms/)];
  } finally {
    await browser.close();
  }
}

/** From the first key in a browser that has nothing cached, and then what a class's downloads cost the server. */
const firstCompletion = (browser, language, choice) =>
  withServer(async (server): Promise<Row> => {
    const { token } = await server.json("POST", "entrants", { name: "ada" }, "");
    const page = await browser.newPage();
    await page.goto(`${server.url}/#/editor?token=${token}`);
    await page.getByLabel("Language").selectOption({ label: language });
    await page.getByText(`Opened the ${language} starter`).waitFor();
    const keyword = page.getByRole("textbox").getByText("if", { exact: true }).first();
    await keyword.waitFor();
    const [started, startedAt] = [page.waitForEvent("worker"), performance.now()];
    await keyword.click();
    await page.keyboard.press("Home");
    await page.keyboard.press("Enter");
    await page.keyboard.press("ArrowUp");
    await page.keyboard.type("context.");
    await page.getByRole("option", { name: choice }).waitFor();
    const firstMs = performance.now() - startedAt;

    const url = (await started).url();
    await server.ask("takeLongestStallMs");
    await server.load("downloads.ts").ask("download", url, LAPTOPS);
    const stallMs = await server.ask("takeLongestStallMs");
    const { length } = gzipSync(await (await fetch(url)).arrayBuffer());
    return {
      work: `The editor's first completion in ${language}, from a click in the code, with nothing cached`,
      measured: `${whole(firstMs)} ms; ${whole(length / 1000)} KB; stall ${whole(stallMs)} ms as ${LAPTOPS} fetch it`,
      target: `no stall over ${STALL_MS} ms`,
      holds: stallMs < STALL_MS,
    };
  });
