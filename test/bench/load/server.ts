import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { decodeReplay } from "../../../shared/replay/file.ts";
import { startPeer } from "./peer.ts";
import { COMMANDS } from "./release.ts";

const TOKEN = "the-benchmark's-organiser";

/**
 * Runs `work` beside the built `ringside serve`, on which only ordered matches are played. `build` is "now" or
 * "release", and `fill` may put something in the data folder before the start.
 */
export async function withServer(work, { build = "now", flags = [], env, fill } = {}) {
  const data = mkdtempSync(join(tmpdir(), "ringside-bench-"));
  await fill?.(data);
  const peer = startPeer(null, {
    main: COMMANDS[build](),
    args: ["serve", "--host", "127.0.0.1", "--port", "0", "--data", data, ...flags],
    env: { RINGSIDE_ADMIN_TOKEN: TOKEN, ...env },
  });
  const url = /open at (\S+)/.exec(await once(peer.stdout, "data"))[1];
  const peers = [peer];

  async function api(method, path, body, token = TOKEN) {
    const headers = { Authorization: `Bearer ${token}` };
    const response = await fetch(`${url}/api/${path}`, { method, headers, body: body && JSON.stringify(body) });
    if (!response.ok) throw new Error((await response.json()).error);
    return response;
  }
  const json = async (...request) => (await api(...request)).json();

  const server = {
    url,
    data,
    ask: peer.ask,
    json,
    /** A process of load, which ends with the server. */
    load: (module) => peers[peers.push(startPeer(module, { env: { RINGSIDE_HOME: data } })) - 1],
    order: async (match) => (await json("POST", "matches", { game: "maze", ...match })).id,
    async finished(path, everyMs = 200) {
      for (; ; await sleep(everyMs)) {
        const found = await json("GET", path);
        if (found.status === "finished") return found;
      }
    },
    replay: async (id) => decodeReplay(new Uint8Array(await (await api("GET", `matches/${id}/replay`)).arrayBuffer())),
  };
  try {
    await json("PATCH", "event", { ladder: false, practice: false, exhibition: false });
    return await work(server);
  } finally {
    for (const started of peers.reverse()) await started.stop();
    rmSync(data, { recursive: true });
  }
}

export const lateCount = ({ result }) => result.players.reduce((sum, { faults }) => sum + faults.late, 0);

export const quantile = (values, share) => values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1];

export const whole = (number) => Math.round(number).toLocaleString("en");
