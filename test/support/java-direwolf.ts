import { loadPack } from "../../server/games/catalog.ts";
import { findBot } from "../../server/match/bot-source.ts";
import { playLocally } from "../../server/match/offline/play.ts";
import { packagePath } from "../../server/paths.ts";
import { specify } from "../../shared/match/spec.ts";

/** Plays the Direwolf that is written on Battlecode's API against `random`, and gives the result. */
export async function playDirewolf({ map, seed }, seat, { deadlineMs, ...watcher } = {}) {
  const pack = await loadPack("zombies");
  const direwolf = findBot(packagePath("test/fixtures/java/direwolf"), []);
  const bots = [{ kind: "house", name: "random" }].toSpliced(seat, 0, direwolf);
  const clock = { tickMs: 0, ...(deadlineMs && { deadlineMs }) };
  const spec = specify(pack.game, { players: bots.map(({ name }) => name), map, seed, clock });
  return playLocally(pack, spec, bots, { keepsJournal: false, ...watcher });
}
