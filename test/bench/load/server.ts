import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { packagePath } from "../../../server/paths.ts";
import { decodeReplay } from "../../../shared/replay/file.ts";
import { startPeer } from "./peer.ts";

const TOKEN = "the-benchmark's-organiser";

/** Runs `work` beside the built `ringside serve`, on which only ordered matches are played. */
export async function withServer(work) {
  const data = mkdtempSync(join(tmpdir(), "ringside-bench-"));
  const args = ["serve", "--host", "127.0.0.1", "--port", "0", "--data", data];
  const peer = startPeer(null, {
    main: packagePath("dist/server/commands/main.js"),
    args,
    env: { RINGSIDE_ADMIN_TOKEN: TOKEN },
  });
  const url = /open at (\S+)/.exec(await once(peer.stdout, "data"))[1];
  const peers = [peer];

  async function api(method, path, body) {
    const headers = { Authorization: `Bearer ${TOKEN}` };
    const response = await fetch(`${url}/api/${path}`, { method, headers, body: body && JSON.stringify(body) });
    if (!response.ok) throw new Error((await response.json()).error);
    return response;
  }
  const json = async (...request) => (await api(...request)).json();

  const server = {
    url,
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
