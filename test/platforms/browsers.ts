// Starts Firefox and WebKit, and speaks WebDriver to them.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathOf } from "../support/needs.ts";
import { until } from "../support/server.ts";
import { openProxy } from "./proxy.ts";

const FIREFOX = pathOf("firefox-esr") ?? pathOf("firefox");

/** geckodriver turns off updates and telemetry. These are the rest of what Firefox would fetch or look up by itself. */
const OFFLINE = {
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  "network.dns.disabled": true,
  "network.proxy.allow_bypass": false,
  "network.proxy.failover_direct": false,
  "network.trr.mode": 5,
  "dom.push.connection.enabled": false,
};

export const BROWSERS = [
  {
    name: "Firefox",
    needs: [{ name: "Firefox", isThere: Boolean(FIREFOX) }, "geckodriver"],
    finger: "touch",
    async launch(start, port, home) {
      start("geckodriver", ["--host", "127.0.0.1", "--port", port, "--websocket-port", "0", "--profile-root", home]);
      // As on a phone, a scroll bar takes no room.
      const prefs = { ...OFFLINE, "ui.useOverlayScrollbars": 1 };
      return { "moz:firefoxOptions": { binary: FIREFOX, args: ["-headless"], prefs } };
    },
  },
  {
    name: "WebKit",
    needs: ["WebKitWebDriver", "Xvfb"],
    // This driver takes a touch, and gives the page a mouse.
    finger: "mouse",
    async launch(start, port) {
      const screen = start("Xvfb", ["-displayfd", "1", "-screen", "0", "1400x1000x24", "-nolisten", "tcp"]);
      const [display] = await once(screen.stdout, "data");
      start("WebKitWebDriver", ["--host=127.0.0.1", `--port=${port}`], { DISPLAY: `:${Number(display)}` });
      return {};
    },
  },
];

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return `${port}`;
}

/** `send` gives a command to the browser's session, and resolves to its value. */
export async function openBrowser({ name, finger, launch }) {
  const [proxy, port, home] = [await openProxy(), await freePort(), mkdtempSync(join(tmpdir(), "ringside-browser-"))];
  const children = [];
  function start(program, args, env) {
    const child = spawn(program, args, {
      env: { PATH: process.env.PATH, HOME: home, LANG: "C.UTF-8", ...env },
      stdio: ["ignore", "pipe", "ignore"],
    });
    children.unshift({ child, ended: once(child, "exit") });
    child.stdout.resume();
    return child;
  }
  async function call(path, body, method = body ? "POST" : "GET") {
    const answer = await fetch(`http://127.0.0.1:${port}/${path}`, {
      method,
      headers: { "Content-Type": "application/json" },
      body: body && JSON.stringify(body),
    });
    const { value } = await answer.json();
    if (!answer.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  }

  async function stop() {
    for (const { child, ended } of children) if (child.pid && child.kill()) await ended;
    proxy.close();
    rmSync(home, { recursive: true, force: true, maxRetries: 5 });
  }

  try {
    const own = await launch(start, port, home);
    let hasEnded = false;
    const ended = children[0].ended.finally(() => (hasEnded = true));
    await Promise.race([ended, until(() => call("status").catch(() => hasEnded))]);
    const through = { proxyType: "manual", httpProxy: proxy.address, sslProxy: proxy.address };
    const { sessionId } = await call("session", { capabilities: { alwaysMatch: { ...own, proxy: through } } });
    const send = (path, body) => call(`session/${sessionId}/${path}`, body);
    await send("window/rect", { width: 1280, height: 820 });
    return { name, finger, proxy, send, close: () => call(`session/${sessionId}`, undefined, "DELETE").finally(stop) };
  } catch (error) {
    await stop();
    throw error;
  }
}
