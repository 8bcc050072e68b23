// One zombies bot against another. `playAs(match, seat)` plays a match with the first in that seat, and gives its result.
import { readFileSync } from "node:fs";
import game from "../../shared/games/zombies/index.ts";
import { mapsIn, NO_OFFICIAL, OFFICIAL } from "../support/zombies-recordings.ts";
import { percent } from "./contests.ts";
import type { Row } from "./row.ts";

function officialMatches() {
  return mapsIn(OFFICIAL).flatMap(({ name, file }) => {
    const text = readFileSync(file, "utf8");
    const map = game.maps.parse(text);
    return map.armageddon ? [] : { map: { name, text }, seed: game.maps.ownSeed(map) };
  });
}

/** Each match is played from both seats. A map counts as won only if both are. */
export async function duel(playAs, matches) {
  const tally = { played: 2 * matches.length, wins: 0, mapsWon: 0, invalid: 0, late: 0 };
  for (const match of matches) {
    const [first, second] = [await playAs(match, 0), await playAs(match, 1)];
    const wins = +(first.winner === 0) + +(second.winner === 1);
    tally.wins += wins;
    tally.mapsWon += +(wins === 2);
    for (const { faults } of [...first.players, ...second.players]) {
      tally.invalid += faults.invalid;
      tally.late += faults.late;
    }
  }
  return tally;
}

export async function ladderRow(pair, playAs, share): Promise<Row> {
  const work = `Zombies: ${pair} on the official maps for two, from both seats`;
  if (!OFFICIAL) return { work, measured: `skipped: ${NO_OFFICIAL}` };
  const { played, wins, mapsWon, invalid, late } = await duel(playAs, officialMatches());
  return {
    work,
    measured: `${wins} of ${played} matches, both on ${percent(mapsWon, played / 2)} of maps; ${invalid} invalid orders, ${late} late turns`,
    target: `${100 * share}% of maps, no invalid order`,
    holds: mapsWon >= (share * played) / 2 && invalid === 0,
  };
}
