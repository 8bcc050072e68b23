import { readFileSync } from "node:fs";
import bots from "../../../client/bots/zombies/index.ts";
import zombies from "../../../shared/games/zombies/index.ts";
import { play } from "../../support/play.ts";
import { mapsIn, NO_OFFICIAL, OFFICIAL } from "../../support/zombies-recordings.ts";
import { percent } from "../contests.ts";
import type { Row } from "../row.ts";

/** The same rules without the checks of each action and the digests, which would double the time that these rows take. */
const game = { ...zombies, actionSchema: { parse: (action) => action }, digest: () => "" };

const generated = (count) => Array.from({ length: count }, (_, seed) => ({ seed: String(seed + 1) }));

function officialMatches() {
  return mapsIn(OFFICIAL).flatMap(({ name, file }) => {
    const text = readFileSync(file, "utf8");
    const map = game.maps.parse(text);
    return map.armageddon ? [] : { map: { name, text }, seed: game.maps.ownSeed(map) };
  });
}

/** Each match is played from both seats. A map counts as won only if both are. */
async function duel(name, rival, matches) {
  const tally = { played: 2 * matches.length, wins: 0, mapsWon: 0, invalid: 0 };
  for (const match of matches) {
    const first = (await play(game, [bots[name], bots[rival]], match)).result;
    const second = (await play(game, [bots[rival], bots[name]], match)).result;
    const wins = +(first.winner === 0) + +(second.winner === 1);
    tally.wins += wins;
    tally.mapsWon += +(wins === 2);
    for (const { faults } of [...first.players, ...second.players]) tally.invalid += faults.invalid;
  }
  return tally;
}

async function ladderRow(name, rival, share): Promise<Row> {
  const work = `Zombies: ${name} against ${rival} on the official maps for two, from both seats`;
  if (!OFFICIAL) return { work, measured: `skipped: ${NO_OFFICIAL}` };
  const { played, wins, mapsWon, invalid } = await duel(name, rival, officialMatches());
  return {
    work,
    measured: `${wins} of ${played} matches, both on ${percent(mapsWon, played / 2)} of maps; ${invalid} invalid orders`,
    target: `${100 * share}% of maps, no invalid order`,
    holds: mapsWon >= (share * played) / 2 && invalid === 0,
  };
}

async function variantRow(name): Promise<Row> {
  const { played, wins, invalid } = await duel(name, "direwolf", generated(100));
  const margin = 1.96 * Math.sqrt((wins * (played - wins)) / played);
  return {
    work: `Zombies: ${name} against direwolf on ${played / 2} generated maps, from both seats`,
    measured: `${wins} of ${played}, ${percent(wins, played)} ± ${percent(margin, played)}; ${invalid} invalid orders`,
  };
}

async function armageddonRow(name): Promise<Row> {
  const results = [];
  for (const match of generated(9)) results.push((await play(game, [bots[name]], match)).result);
  const scores = results.map(({ players }) => players[0].score).sort((a, b) => a - b);
  const cleansed = results.filter(({ reason }) => reason === "cleansed").length;
  return {
    work: `Zombies: ${name} on 9 generated Armageddon maps`,
    measured: `median score ${scores[4]}; ${cleansed} cleansed`,
  };
}

export default async function botRows(): Promise<Row[]> {
  return [
    await ladderRow("direwolf", "random", 0.85),
    await ladderRow("warden", "direwolf", 0.75),
    await variantRow("direwolf-weakest"),
    await variantRow("direwolf-repair"),
    await armageddonRow("random"),
    await armageddonRow("direwolf"),
    await armageddonRow("warden"),
  ];
}
