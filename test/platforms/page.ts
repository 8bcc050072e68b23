// What a test does on a page, through WebDriver. An element is named by a selector, and perhaps a part of its text.
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished } from "vitest";
import { LAN_HOST } from "../support/chromium.ts";
import { until } from "../support/server.ts";

/** A folder in which `page.check` leaves a screenshot, for a person to look at. */
const SCREENSHOTS = process.env.RINGSIDE_SCREENSHOTS;
const PATIENCE_MS = 60_000;
export const [CONTROL, ENTER] = ["\uE009", "\uE007"];

/** Runs in the page. With `toPress`, the element must also be enabled, uncovered and at rest. */
async function locate(selector, text, toPress) {
  const isIt = (one) => one.getClientRects().length > 0 && (one.ariaLabel + one.textContent).includes(text);
  // The editor is in a shadow root.
  const roots = [document, ...[...document.querySelectorAll(".code")].flatMap(({ shadowRoot }) => shadowRoot ?? [])];
  const element = roots.flatMap((root) => [...root.querySelectorAll(selector)]).find(isIt);
  if (!element) return null;
  const { x, y, width, height } = element.getBoundingClientRect();
  const found = { x, y, width, height, text: element.textContent };
  if (!toPress) return found;
  for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
  const now = element.getBoundingClientRect();
  const isOnTop = element.contains(element.getRootNode().elementFromPoint(x + width / 2, y + height / 2));
  if (!isOnTop) element.scrollIntoView({ block: "center" });
  return isOnTop && !element.disabled && now.x === x && now.y === y ? found : null;
}

/** The browser's window on this server, over plain http. The test fails if a page throws, or breaks its security policy. */
export async function visit({ name, finger, proxy, send }, server, { isPhone = false, script = "" } = {}) {
  Object.assign(proxy, { serverPort: Number(new URL(server.url).port), script, errors: [] });
  const origin = server.url.replace("127.0.0.1", LAN_HOST);
  const run = (work, ...args) => send("execute/sync", { script: `return (${work})(...arguments)`, args });
  onTestFinished(async () => {
    // The system may give this port to a later test's server.
    await run(() => localStorage.clear()).catch(() => {});
    const errors = [...proxy.errors];
    await send("url", { url: "about:blank" });
    expect(errors).toEqual([]);
  });

  /** Like `until`, but it fails with what the page shows. */
  function waitFor(what, look) {
    const givesUpAt = Date.now() + PATIENCE_MS;
    return until(async () => {
      const found = await look();
      if (found || Date.now() < givesUpAt) return found;
      await photograph(`failed ${what.replace(/\W+/g, " ")}`);
      throw new Error(`There is no ${what} in:\n${await run(() => document.body?.textContent.slice(0, 600))}`);
    });
  }
  const find = (selector, text = "", toPress = false) =>
    waitFor(`${selector} "${text}"`, () => run(locate, selector, text, toPress));

  /** One pointer goes down at the first of these points, and up at the last. */
  function press(...points) {
    const [first, ...rest] = points.map(([x, y]) => ({ type: "pointerMove", x: Math.round(x), y: Math.round(y) }));
    const actions = [first, { type: "pointerDown", button: 0 }, ...rest, { type: "pointerUp", button: 0 }];
    const pointerType = isPhone ? finger : "mouse";
    return send("actions", { actions: [{ type: "pointer", id: pointerType, parameters: { pointerType }, actions }] });
  }

  async function photograph(title) {
    if (!SCREENSHOTS) return;
    mkdirSync(SCREENSHOTS, { recursive: true });
    writeFileSync(join(SCREENSHOTS, `${title} ${name}.png`), await send("screenshot"), "base64");
  }

  return {
    ...{ run, find, waitFor, press },
    async open(path) {
      await send("url", { url: isPhone ? `${origin}/test/phone` : "about:blank" });
      if (!isPhone) return send("url", { url: origin + path });
      await run((src) => void Object.assign(document.querySelector("iframe"), { src }), path);
      await waitFor("page in the frame", () =>
        run(() => frames[0].location.host !== "" && frames[0].document.body !== null),
      );
      return send("frame", { id: 0 });
    },
    async tap(selector, text) {
      const { x, y, width, height } = await find(selector, text, true);
      await press([x + width / 2, y + height / 2]);
    },
    /** Types into what has the focus, while `held` is down. */
    type(text, held = "") {
      const keys = (type, values) => [...values].map((value) => ({ type, value }));
      const strokes = [...text].flatMap((key) => [...keys("keyDown", key), ...keys("keyUp", key)]);
      const actions = [...keys("keyDown", held), ...strokes, ...keys("keyUp", held)];
      return send("actions", { actions: [{ type: "key", id: "keys", actions }] });
    },
    /** The page must not scroll sideways. */
    async check(title) {
      await photograph(title);
      expect(await run(() => document.documentElement.scrollWidth - innerWidth), title).toBeLessThanOrEqual(0);
    },
  };
}
