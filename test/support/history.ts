import { join } from "node:path";
import Libsql from "libsql";
import { migrations } from "../../server/store/migrations.ts";
import { unplayedResult } from "../../shared/match/result.ts";
import { createRandom } from "../../shared/random.ts";
import { firstRating, rateMatch } from "../../shared/rating/ladder.ts";

const BOTS = 30;

/** The same duels each time, oldest first. With `busyEvery`, the first bot is in at least one of every so many. */
export function* duels(count, { bots = BOTS, busyEvery = Number.POSITIVE_INFINITY } = {}) {
  const random = createRandom("history", "duels");
  for (let number = 1; number <= count; number++) {
    const first = number % busyEvery === 0 ? 0 : random.below(bots);
    const seats = [first, (first + 1 + random.below(bots - 1)) % bots];
    const [a, b] = seats.map((bot) => bot + 20 * random.next());
    yield { number, id: `match-${number}`, seats, ranks: a > b ? [1, 2] : [2, 1] };
  }
}

/** By name, in one plain pass. */
export function ratingsOf(played) {
  const ratings = Array.from({ length: BOTS }, firstRating);
  for (const { seats, ranks } of played) {
    const after = rateMatch(
      seats.map((bot) => ratings[bot]),
      ranks,
    );
    for (const [seat, bot] of seats.entries()) ratings[bot] = after[seat];
  }
  return Object.fromEntries(ratings.map((rating, bot) => [`bot ${bot}`, rating]));
}

/** Fills a data folder with a ladder's finished matches, in the release's format, which every build opens. */
export function fillWithLadder(data, count, settings = {}, field = {}) {
  const db = new Libsql(join(data, "ringside.db"));
  db.exec(`PRAGMA synchronous = OFF; BEGIN; ${migrations[0]}; PRAGMA user_version = 1`);
  db.prepare("INSERT INTO settings VALUES ('event', ?)").run([JSON.stringify(settings)]);
  const inserter = (table, columns) => {
    const statement = db.prepare(`INSERT INTO ${table} VALUES (${Array(columns).fill("?")})`);
    return (...values) => statement.run(values);
  };
  const [entrant, match, spec, appearance] = [
    ["entrants", 4],
    ["matches", 9],
    ["specs", 2],
    ["appearances", 2],
  ].map(([table, columns]) => inserter(table, columns));
  for (let bot = 0; bot < (field.bots ?? BOTS); bot++) entrant(bot + 1, `bot ${bot}`, `bot ${bot}`, null);
  for (const { number, id, seats, ranks } of duels(count, field)) {
    const [game, seed, purpose, status] = ["maze", `${number}`.padStart(32, "0"), "ladder", "finished"];
    const played = { game, rulesVersion: 1, seed, players: seats.map((bot) => `bot ${bot}`) };
    const record = {
      ...{ id, game, seed, purpose, status, audience: "live", delayRounds: 50, forfeits: [] },
      createdAt: new Date(0).toISOString(),
      players: seats.map((bot) => ({ kind: "remote", entrant: bot + 1 })),
      result: { ...unplayedResult({ ...played, rounds: 300 }, "void", ranks), reason: "rounds" },
    };
    match(number, id, game, purpose, status, seed, null, number, JSON.stringify(record));
    spec(number, JSON.stringify(played));
    for (const bot of seats) appearance(bot + 1, number);
  }
  db.exec("COMMIT");
  db.close();
}
