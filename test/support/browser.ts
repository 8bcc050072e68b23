import { expect, onTestFinished } from "vitest";
import { launch } from "./chromium.ts";
import { CHROMIUM, testWith } from "./needs.ts";

export { LAN_HOST } from "./chromium.ts";

export const browserTest = testWith(CHROMIUM);

/** One for all the tests of a worker. Playwright ends it with the worker's process. */
let browser;

/**
 * Runs in the page. With no GPU, sixty frames a second are most of what a waiting test costs, so a frame that is asked
 * for by the one before it comes a tenth of a second later. Any other comes at once, as Preact's effects wait for it.
 */
function slowAnimationLoops() {
  const { requestAnimationFrame: request } = window;
  const waiting = new Map();
  let lastId = 0;
  let isDrawing = false;
  function drawFrame(now) {
    isDrawing = true;
    try {
      for (const [id, callback] of [...waiting]) if (waiting.delete(id)) callback(now);
    } finally {
      isDrawing = false;
    }
  }
  setInterval(() => waiting.size > 0 && request(drawFrame), 100);
  window.requestAnimationFrame = (callback) => {
    if (!isDrawing) request(drawFrame);
    waiting.set(++lastId, callback);
    return lastId;
  };
  window.cancelAnimationFrame = (id) => waiting.delete(id);
}

/**
 * A page with its own storage, closed with the test. `options` are those of Playwright's `newContext`.
 * The test fails if the page throws, or breaks its content security policy.
 */
export async function openPage(url, options = {}) {
  browser ??= launch();
  const context = await (await browser).newContext({ viewport: { width: 1280, height: 720 }, ...options });
  context.setDefaultTimeout(60_000);
  await context.addInitScript(slowAnimationLoops);
  const page = await context.newPage();
  const errors = [];
  page.on("pageerror", (error) => errors.push(error.stack));
  page.on("console", (message) => /Content.Security.Policy/i.test(message.text()) && errors.push(message.text()));
  onTestFinished(async () => {
    await context.close();
    expect(errors).toEqual([]);
  });
  if (url) await page.goto(url);
  return page;
}

/** The route of the first such request that `act` causes. It goes on only when told to. */
export async function heldRequest(page, pattern, act) {
  let hold;
  const held = new Promise((resolve) => (hold = resolve));
  await page.route(pattern, hold, { times: 1 });
  await act();
  return held;
}
