import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { encodeReplay } from "../../shared/replay/file.ts";
import { ringside, scratch } from "./cli.ts";

export const HOSTILE = "<img src=x onerror=alert(1)>";

/** With no GPU, every pixel costs time. */
export const SMALL = { viewport: { width: 800, height: 520 } };

export const roundOf = async (page) => Number(await page.getByRole("slider").getAttribute("aria-valuenow"));

/** Waits until the player is at that round, and has its frame. */
export const showsRound = (page, round) => page.locator(`.arena:has(.card) [aria-valuenow="${round}"]`).waitFor();

/** Every pixel of a canvas after the next draw: 0 is the terrain's, and 1 the pieces'. */
function onCanvas(page, layer, work, argument) {
  return page.evaluate(`(async () => {
    await new Promise(requestAnimationFrame);
    await new Promise(requestAnimationFrame);
    const canvas = document.querySelectorAll("canvas")[${layer}];
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    return (${work})(data, ${JSON.stringify(argument)});
  })()`);
}

/** How many pixels of the pieces have about each of these colours, given as "#rrggbb". */
export function colorsOnBoard(page, colors) {
  const count = (data, wanted) =>
    wanted.map((color) => {
      const channels = [1, 3, 5].map((at) => Number.parseInt(color.slice(at, at + 2), 16));
      let found = 0;
      for (let at = 0; at < data.length; at += 4) {
        if (data[at + 3] > 200 && channels.every((value, i) => Math.abs(data[at + i] - value) < 4)) found++;
      }
      return found;
    });
  return onCanvas(page, 1, count, colors);
}

/** The same for two boards only if they look the same. */
export function pictureOf(page) {
  const sum = (data) => new Int32Array(data.buffer).reduce((hash, pixel) => (Math.imul(hash, 31) + pixel) | 0, 0);
  return Promise.all([0, 1].map((layer) => onCanvas(page, layer, sum)));
}

/** The address of a replay's exported page. */
export async function exported(replay) {
  const cwd = scratch({ "a.ringside": encodeReplay(replay) });
  await ringside(["replay", "export", "a.ringside"], { cwd });
  return pathToFileURL(join(cwd, "a.html")).href;
}

/** The names on the page that are in view but not whole. */
export const cutNames = (page) =>
  page.locator("bdi:visible").evaluateAll(async (names) => {
    await new Promise(requestAnimationFrame);
    await new Promise(requestAnimationFrame);
    const isCut = (name) => {
      const range = document.createRange();
      range.selectNodeContents(name.firstElementChild ?? name);
      const [text, box] = [range.getBoundingClientRect(), name.getBoundingClientRect()];
      const isTooHigh = range.getClientRects().length > 2 && text.height > 1.2 * box.height;
      return text.width > box.width + 1 || isTooHigh;
    };
    return names.filter(isCut).map((name) => `${name.parentElement.parentElement.className}: ${name.textContent}`);
  });
