import { chromium } from "playwright-core";
import which from "which";

// The shell has no windows to draw, and so starts several times faster.
const NAMES = [
  "chromium-headless-shell",
  "chromium",
  "chromium-browser",
  "google-chrome",
  "google-chrome-stable",
  "chrome",
];
export const executablePath = NAMES.map((name) => which.sync(name, { nothrow: true })).find(Boolean);

/** Reaches loopback, but to the browser it is plain http on a LAN, and so no secure context. */
export const LAN_HOST = "ringside.test";

export function launch() {
  if (!executablePath) throw new Error("There is no Chromium on the PATH.");
  // No other name resolves, so a page that needs the internet fails here as it would at an event.
  const rules = `MAP ${LAN_HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost`;
  return chromium.launch({
    executablePath,
    args: [`--host-resolver-rules=${rules}`, "--no-proxy-server", "--disable-gpu"],
  });
}
