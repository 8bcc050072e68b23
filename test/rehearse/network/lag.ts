import assert from "node:assert/strict";
import { verifiedReplay } from "../replays.ts";
import { until } from "../venue.ts";

const FAR_MS = 700;
const TERMS = { game: "maze", rounds: 10, tickMs: 0, deadlineMs: 600, lagCapMs: 1000 };

/** With a round trip longer than the deadline, only the allowance for lag can save a turn. */
export async function checkLag(server, room, bots) {
  const [nearMs, players] = [room.roundTripMs, bots.map(({ name }) => name)];
  room.roundTripMs = FAR_MS;
  await until("the server to measure the lag", async () =>
    (await server.get("help")).every(({ name, roundTripMs }) => !players.includes(name) || roundTripMs >= FAR_MS),
  );
  const { id } = await server.post("matches", { ...TERMS, players });
  await server.finished(`matches/${id}`);
  room.roundTripMs = nearMs;

  const { journal } = await verifiedReplay(server, id);
  assert.equal(journal.length, TERMS.rounds);
  for (const receipt of journal.slice(1).flatMap(({ receipts }) => receipts)) {
    const { status, tookMs, stalledMs = 0, allowedMs } = receipt;
    // The server's own stalls are excused too, so on a busy machine `ok` alone would prove nothing.
    const wasSaved = status === "ok" && tookMs + stalledMs > TERMS.deadlineMs && allowedMs >= TERMS.deadlineMs + FAR_MS;
    assert(wasSaved, `Lag was not allowed for: ${JSON.stringify(receipt)}`);
  }
}
