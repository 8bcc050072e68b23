import bots from "../../../client/bots/zombies/index.ts";
import zombies from "../../../shared/games/zombies/index.ts";
import { play } from "../../support/play.ts";
import { percent } from "../contests.ts";
import type { Row } from "../row.ts";
import { duel, ladderRow } from "../zombies-duels.ts";

/** The same rules without the checks of each action and the digests, which would double the time that these rows take. */
const game = { ...zombies, actionSchema: { parse: (action) => action }, digest: () => "" };

const generated = (count) => Array.from({ length: count }, (_, seed) => ({ seed: String(seed + 1) }));

const between = (name, rival) => async (match, seat) =>
  (await play(game, [bots[rival]].toSpliced(seat, 0, bots[name]), match)).result;

const houseRow = (name, rival, share) => ladderRow(`${name} against ${rival}`, between(name, rival), share);

async function variantRow(name): Promise<Row> {
  const { played, wins, invalid } = await duel(between(name, "direwolf"), generated(100));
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
    await houseRow("direwolf", "random", 0.85),
    await houseRow("warden", "direwolf", 0.75),
    await variantRow("direwolf-weakest"),
    await variantRow("direwolf-repair"),
    await armageddonRow("random"),
    await armageddonRow("direwolf"),
    await armageddonRow("warden"),
  ];
}
