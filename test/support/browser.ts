import { expect, onTestFinished, test } from "vitest";
import { executablePath, launch } from "./chromium.ts";

export { LAN_HOST } from "./chromium.ts";

const skipped = !executablePath && !process.env.CI;
if (skipped) console.warn("Browser tests are skipped: there is no Chromium on the PATH.");

/** `test` for what needs Chromium. Without it, a user's run skips these and a CI run fails them. */
export const browserTest = test.skipIf(skipped);

let launching;

/** One for all the pages of a test. */
function browser() {
  if (launching) return launching;
  onTestFinished(async () => {
    const launched = launching;
    launching = undefined;
    await (await launched).close();
  });
  launching = launch();
  return launching;
}

/**
 * A page with its own storage, closed with the test. `options` are those of Playwright's `newContext`.
 * The test fails if the page throws, or breaks its content security policy.
 */
export async function openPage(url, options = {}) {
  const context = await (await browser()).newContext({ viewport: { width: 1280, height: 720 }, ...options });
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
