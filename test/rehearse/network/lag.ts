import assert from "node:assert/strict";
import { verifiedReplay } from "../replays.ts";
import { say, until } from "../venue.ts";

const FAR_MS = 700;
const TERMS = { game: "maze", rounds: 10, tickMs: 0, deadlineMs: 600 };

/** With a round trip longer than the deadline, only the allowance for lag can save a turn. */
export async function checkLag(server, room, bots) {
  const [nearMs, players] = [room.roundTripMs, bots.map(({ name }) => name)];
  async function lateTurns(lagCapMs) {
    const { id } = await server.post("matches", { ...TERMS, players, lagCapMs });
    const { result } = await server.finished(`matches/${id}`);
    await verifiedReplay(server, id);
    return result.players.map(({ faults }) => faults.late);
  }

  room.roundTripMs = FAR_MS;
  await until("the server to measure the lag", async () =>
    (await server.get("help")).every(({ name, roundTripMs }) => !players.includes(name) || roundTripMs >= FAR_MS),
  );
  const [allowed, notAllowed] = [await lateTurns(1000), await lateTurns(0)];
  say(`Late turns with the allowance for lag: ${allowed}; without it: ${notAllowed}`);
  assert.equal(Math.max(...allowed), 0);
  assert(Math.min(...notAllowed) > 0);
  room.roundTripMs = nearMs;
}
