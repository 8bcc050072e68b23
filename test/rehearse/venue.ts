import { execSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { packagePath } from "../../server/paths.ts";

const PATIENCE_MS = 600_000;

/** An empty folder, which is left behind with the screenshots and the exports. */
export const folder = mkdtempSync(join(tmpdir(), "ringside-rehearsal-"));

const children = new Set();
process.on("exit", () => {
  for (const child of children) child.kill();
});
process.on("SIGINT", () => process.exit(130));

const env = { ...process.env, RINGSIDE_HOME: join(folder, "home"), RINGSIDE_ADMIN_TOKEN: "" };

export function start(command, args, cwd = folder) {
  const child = spawn(command, args, { cwd, env });
  const started = { child, output: "", exited: once(child, "exit") };
  for (const stream of [child.stdout, child.stderr]) {
    stream.on("data", (text) => {
      started.output += text;
    });
  }
  children.add(child);
  return started;
}

export async function until(what, look) {
  for (const giveUpAt = Date.now() + PATIENCE_MS; Date.now() < giveUpAt; await sleep(250)) {
    const found = await look();
    if (found) return found;
  }
  throw new Error(`Gave up waiting for ${what}.`);
}

export const run = (command, cwd = folder) => execSync(command, { cwd, env, encoding: "utf8", stdio: "pipe" }).trim();

export function install() {
  const tarball = run(`npm pack --silent --ignore-scripts --pack-destination "${folder}"`, packagePath("."));
  writeFileSync(join(folder, "package.json"), "{}");
  run(`npm install --no-audit --no-fund ./${tarball.split("\n").at(-1)}`);
  mkdirSync(join(folder, "screenshots"));
}

/** `ringside serve`, known only by what it prints. */
export async function serve(code, port = "0") {
  const bin = join(folder, "node_modules/ringside/dist/server/commands/main.js");
  const server = start(process.execPath, [bin, "serve", "--host", "127.0.0.1", "--port", port, "--join-code", code]);
  const printed = /open at (\S+).*Organiser +(\S+=(\w+)).*Projector +(\S+)/s;
  const [, url, consoleLink, token, projectorLink] = await until("the server", () => printed.exec(server.output));

  async function api(method, path, body, bearer = token) {
    const headers = bearer ? { Authorization: `Bearer ${bearer}` } : {};
    const response = await fetch(`${url}/api/${path}`, { method, headers, body: body && JSON.stringify(body) });
    if (!response.ok) throw new Error(`${method} ${path}: ${(await response.json()).error}`);
    return response.json();
  }
  return Object.assign(server, { url, code, consoleLink, projectorLink, api });
}
