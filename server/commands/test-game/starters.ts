import { writeFileSync } from "node:fs";
import { join } from "node:path";
import type { StarterLanguage } from "../../../shared/event/starters.ts";
import { specify } from "../../../shared/match/spec.ts";
import type { GamePack } from "../../games/pack.ts";
import { startersOf } from "../../games/starters.ts";
import { findBot } from "../../match/bot-source.ts";
import { newFolder } from "../../match/launch/copies.ts";
import { findProgram } from "../../match/launch/programs.ts";
import { playLocally } from "../../match/offline/play.ts";

/** The languages that run from their source, each with the programs of which it needs one. */
export const RUNNERS = { typescript: [process.execPath], python: ["python3", "python", "py"], java: ["javac"] };

/** A slow machine is no fault of a starter's. */
const PATIENT = { deadlineMs: 30_000, tickMs: 0 };

export const canRun = (language: keyof typeof RUNNERS) => RUNNERS[language].some((name) => findProgram(name));

/** Plays a starter as a contestant gets it against the first house bot, and throws at its first error or fault. */
export async function tryStarter(pack: GamePack, language: StarterLanguage): Promise<void> {
  const { name, read } = startersOf(pack).find((one) => one.language === language)!.files[0]!;
  // A folder is lent its helper.
  const folder = newFolder();
  writeFileSync(join(folder, name), read());
  const starter = findBot(folder, []);
  const rival = { kind: "house", name: Object.keys(pack.bots)[0]! } as const;
  const bots = [starter, ...Array(pack.game.seats.usual - 1).fill(rival)];
  const spec = specify(pack.game, { players: bots.map((_, seat) => `seat ${seat}`), seed: "trial", clock: PATIENT });
  const failure = new AbortController();
  await playLocally(pack, spec, bots, {
    signal: failure.signal,
    note({ seat, round, error }) {
      if (seat === 0 && error) failure.abort(new Error(`Round ${round}: ${error.message}`));
    },
    fault({ kind, message }, seat) {
      if (seat === 0 && kind !== "skipped") failure.abort(new Error(message));
    },
  });
  failure.signal.throwIfAborted();
}
