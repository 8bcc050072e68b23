import { chromium } from "playwright-core";
import { afterAll, expect, onTestFinished, test } from "vitest";
import which from "which";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome"];
const executablePath = NAMES.map((name) => which.sync(name, { nothrow: true })).find(Boolean);
const skipped = !executablePath && !process.env.CI;
if (skipped) console.warn("Browser tests are skipped: there is no Chromium on the PATH.");

/** `test` for what needs Chromium. Without it, a user's run skips these and a CI run fails them. */
export const browserTest = test.skipIf(skipped);

/** Reaches loopback, but to the browser it is plain http on a LAN, and so no secure context. */
export const LAN_HOST = "ringside.test";

let launching;
afterAll(async () => (await launching)?.close());

function launch() {
  if (!executablePath) throw new Error("There is no Chromium on the PATH.");
  // No other name resolves, so a page that needs the internet fails here as it would at an event.
  const rules = `MAP ${LAN_HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost`;
  return chromium.launch({ executablePath, args: [`--host-resolver-rules=${rules}`, "--no-proxy-server"] });
}

/**
 * A page with its own storage, closed with the test. `options` are those of Playwright's `newContext`.
 * The test fails if the page throws, or breaks its content security policy.
 */
export async function openPage(url, options = {}) {
  launching ??= launch();
  const context = await (await launching).newContext({ viewport: { width: 1280, height: 720 }, ...options });
  context.setDefaultTimeout(60_000);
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
