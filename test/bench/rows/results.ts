import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import Libsql from "libsql";
import { matchesIn } from "../../../shared/event/results.ts";
import { fillWithLadder } from "../../support/history.ts";
import { quantile, whole, withServer } from "../load/server.ts";
import type { Row } from "../row.ts";

const MATCHES = 200_000;
const FIELD = { bots: 60, busyEvery: 14 };
/** As a page does while the event keeps changing. */
const ASKS_EVERY_MS = 5000;
const ROUNDS = 3;

async function measure(server) {
  const timed = async (work) => {
    await server.ask("takeLongestStallMs");
    const began = performance.now();
    const outcome = await work();
    return { outcome, ms: performance.now() - began, stallMs: await server.ask("takeLongestStallMs") };
  };
  const tokens = [];
  for (let bot = 0; bot < FIELD.bots; bot++)
    tokens.push((await server.json("POST", `entrants/bot ${bot}/token`)).token);
  async function openPage(token) {
    const get = async (path) =>
      (await fetch(`${server.url}/api/me/maze/${path}`, { headers: { Authorization: `Bearer ${token}` } })).json();
    return (await Promise.all([get("results"), get("results/matches?outcome=lost&limit=5")]))[0];
  }

  const rating = await timed(async () => {
    while ((await server.json("GET", "ladder/maze")).length < FIELD.bots) await sleep(200);
  });
  const first = await timed(() => openPage(tokens[0]));
  const all = await timed(() => Promise.all(tokens.map(openPage)));
  const kept = await timed(() => {
    const asks = Array.from({ length: ROUNDS * FIELD.bots }, async (_, at) => {
      await sleep((at * ASKS_EVERY_MS) / FIELD.bots);
      const began = performance.now();
      await openPage(tokens[at % FIELD.bots]);
      return performance.now() - began;
    });
    return Promise.all(asks);
  });
  return { rating, first, all, kept, peakMb: await server.ask("peakMb") };
}

export default async function resultRows(): Promise<Row[]> {
  let filledAt = 0;
  function fill(data) {
    fillWithLadder(data, MATCHES, {}, FIELD);
    // One rating is enough to have the ladder rated again, as any real one is.
    const db = new Libsql(join(data, "ringside.db"));
    db.exec("INSERT INTO ratings VALUES ('maze', 1, 25, 8, 1)");
    db.close();
    filledAt = performance.now();
  }
  const { startMs, rating, first, all, kept, peakMb } = await withServer(
    async (server) => ({ startMs: performance.now() - filledAt, ...(await measure(server)) }),
    { fill },
  );
  const seconds = (ms) => `${(ms / 1000).toFixed(1)} s`;
  const rowOf = (work, { ms, stallMs }, measured = seconds(ms)) => ({
    work,
    measured: `${measured}; longest stall ${whole(stallMs)} ms`,
    target: "no stall over 50 ms",
    holds: stallMs <= 50,
  });
  const waits = `median ${whole(quantile(kept.outcome, 0.5))} ms, slowest ${whole(quantile(kept.outcome, 1))} ms`;
  return [
    { work: `The first start on the release's database of ${whole(MATCHES)} matches`, measured: seconds(startMs) },
    rowOf("Then rating them again, for the charts", rating),
    rowOf(`The first page of an entrant with ${whole(matchesIn(first.outcome.total))} of them`, first),
    rowOf(`The first pages of all ${FIELD.bots} entrants at once`, all),
    rowOf(`${FIELD.bots} pages kept open`, kept, `${waits}; ${whole(peakMb)} MB`),
  ];
}
