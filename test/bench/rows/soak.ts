import { setTimeout as sleep } from "node:timers/promises";
import { withServer } from "../load/server.ts";
import type { Row } from "../row.ts";

const [WARM_UP, MATCHES] = [500, 2000];
/** Longer than an empty spectator room, an unused seat or an idle HTTP connection is kept. */
const SETTLE_MS = 17_000;

export default function soakRows(): Promise<Row[]> {
  return withServer(async (server) => {
    const [bots, crowd] = [server.load("bots.ts"), server.load("crowd.ts")];
    await bots.ask("enterSdk", server.url, ["sdk"]);
    await bots.ask("enterJson", server.url, ["json"]);
    const { token } = await server.json("POST", "entrants", { name: "submitted" });
    const submission = {
      headers: { Authorization: `Bearer ${token}` },
      body: '{"source":"export default { act: () => null }"}',
    };
    await fetch(`${server.url}/api/me/maze/versions`, { method: "POST", ...submission });

    async function playUpTo(from, to) {
      for (let match = from; match < to; match++) {
        const isFull = match % 20 === 0;
        const ended = bots.ask("rates", ["sdk", "json"]);
        const players = ["sdk", "json", "greedy", ...(isFull ? ["submitted"] : [])];
        const id = await server.order({ players, rounds: 10, tickMs: isFull ? 40 : 0 });
        if (isFull) await crowd.ask("arrive", server.url, id, 3);
        await ended;
      }
      await crowd.ask("leave");
      await sleep(SETTLE_MS);
      return server.ask("census");
    }

    const [warm, last] = [await playUpTo(0, WARM_UP), await playUpTo(WARM_UP, MATCHES)];
    const describe = ({ heapMb, rssMb, alive }) =>
      `heap ${heapMb.toFixed(1)} MB, resident ${Math.round(rssMb)} MB; ${Object.entries(alive)
        .map(([kind, count]) => `${count} ${kind}`)
        .join(", ")}`;
    const hasGrown = Object.keys(last.alive).some((kind) => last.alive[kind] > warm.alive[kind]);
    return [
      {
        work: "2,000 matches in a row with SDK, `/bot` and house bots, every 20th with a submitted bot and spectators",
        measured: describe(last),
        baseline: `after ${WARM_UP}: ${describe(warm)}`,
        target: "memory flat (within 10%); no room, and nothing else more",
        holds:
          last.heapMb <= 1.1 * warm.heapMb && last.rssMb <= 1.1 * warm.rssMb && last.alive.rooms === 0 && !hasGrown,
      },
    ];
  });
}
