import { cpSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { duels, fillWithLadder, ratingsOf } from "../../support/history.ts";
import { whole, withServer } from "../load/server.ts";
import type { Row } from "../row.ts";

const reason = "A benchmark.";
const LISTS = ["status=finished", "status=void", "purpose=exhibition", "game=royale", "purpose=ladder&game=royale"];

async function timed(server, work) {
  await server.ask("takeLongestStallMs");
  const began = performance.now();
  await work();
  const seconds = (performance.now() - began) / 1000;
  return { seconds, stallMs: await server.ask("takeLongestStallMs"), peakMb: await server.ask("peakMb") };
}

const describe = ({ seconds, stallMs, peakMb }) =>
  `done in ${seconds.toFixed(1)} s; longest stall ${whole(stallMs)} ms; ${whole(peakMb)} MB`;

const voidFirst = (server) => timed(server, () => server.json("POST", "matches/match-1/void", { reason }));

async function ruleOn(server, count) {
  const first = await voidFirst(server);
  const late = `match-${count - 500}`;
  const others = await timed(server, async () => {
    await server.json("POST", `matches/${late}/preview`, { kind: "overturn", ranks: [1, 1] });
    await server.json("POST", `matches/${late}/overturn`, { ranks: [1, 1], reason });
    await server.json("POST", `matches/${late}/undo`, { reason });
    for (const filter of LISTS) {
      for (const entrant of ["", "&entrant=bot 1"]) await server.json("GET", `matches?${filter}${entrant}`);
    }
  });
  const ladder = await server.json("GET", "ladder/maze");
  return { first, others, ratings: Object.fromEntries(ladder.map(({ name, mu, sigma }) => [name, { mu, sigma }])) };
}

export default async function ladderRulingRows(): Promise<Row[]> {
  const rows = [];
  for (const count of [20_000, 197_000]) {
    const history = mkdtempSync(join(tmpdir(), "ringside-bench-"));
    fillWithLadder(history, count);
    const fill = (data) => cpSync(history, data, { recursive: true });
    const { first, others, ratings } = await withServer((server) => ruleOn(server, count), { fill });
    const released = await withServer(voidFirst, { fill, build: "release" });
    rmSync(history, { recursive: true });
    const isExact = isDeepStrictEqual(ratings, ratingsOf([...duels(count)].slice(1)));
    rows.push(
      {
        work: `Voiding the first of ${whole(count)} ladder matches`,
        measured: `${describe(first)}; ratings ${isExact ? "exactly" : "NOT"} as one plain pass gives`,
        baseline: `The release: ${describe(released)}`,
        target: "no stall over 100 ms",
        holds: isExact && first.stallMs <= 100,
      },
      {
        work: "Then previewing, making and undoing an overturn 500 matches back, and ten filtered lists",
        measured: describe(others),
        target: "no stall over 100 ms",
        holds: others.stallMs <= 100,
      },
    );
  }
  return rows;
}
