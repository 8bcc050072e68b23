import { openProxy } from "../../support/proxy.ts";
import { withServer } from "../load/server.ts";
import type { Row } from "../row.ts";

const ROUNDS = 200;
/** Around a deadline of 100 ms, so that three turns in ten are late on any link. */
const THINK_MS = [20, 112, 50, 70, 130, 80, 88, 60, 150, 40];

export default function lagRows(): Promise<Row[]> {
  return withServer(async (server) => {
    const bots = server.load("bots.ts");
    const proxies = await Promise.all([1, 80].map((roundTripMs) => openProxy(server, { roundTripMs })));
    await bots.ask("enterJson", proxies[0].url, ["near"], THINK_MS);
    await bots.ask("enterJson", proxies[1].url, ["far"], THINK_MS);
    const play = async (clock) => {
      const id = await server.order({ players: ["near", "far"], rounds: ROUNDS, deadlineMs: 100, tickMs: 0, ...clock });
      return (await server.finished(`matches/${id}`)).result.players.map(({ faults }) => faults.late);
    };
    const [[near, far], uncompensated] = [await play({}), await play({ lagCapMs: 0 })];
    for (const proxy of proxies) proxy.close();
    return [
      {
        work: `Equal bots at 1 ms and 80 ms of round trip, ${ROUNDS} turns: misses`,
        measured: `${near} and ${far}`,
        baseline: `${uncompensated.join(" and ")} with no allowance for lag`,
        target: "equally often (within 1% of turns)",
        holds: Math.abs(near - far) <= ROUNDS / 100,
      },
    ];
  });
}
