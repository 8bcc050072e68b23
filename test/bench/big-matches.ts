import { readFileSync } from "node:fs";
import { basename } from "node:path";
import game from "../../shared/games/zombies/index.ts";
import { Simulation } from "../../shared/match/simulation.ts";
import { specify } from "../../shared/match/spec.ts";
import { recordMatch } from "../support/replays.ts";
import { OFFICIAL, readRecording, recordingsIn } from "../support/zombies-recordings.ts";

/** As replays: the recorded matches of real entries where they are at hand, or else a long one of house bots. */
export async function bigZombiesMatches() {
  const recorded = recordingsIn(OFFICIAL).filter(({ name }) => name.startsWith("real-"));
  return recorded.length > 0 ? recorded.map(fromRecording) : [await fromHouseBots()];
}

function fromRecording({ name, file }) {
  const { mapFile, map, sides, rounds } = readRecording(file);
  const choice = { name: basename(mapFile), text: readFileSync(mapFile, "utf8") };
  const spec = specify(game, { players: sides, seed: game.maps.ownSeed(map), map: choice });
  const simulation = new Simulation(game, spec);
  const receipts = sides.map(() => ({ status: "ok", tookMs: 0, allowedMs: 0, bankMs: 0 }));
  const journal = rounds.map((recorded, round) => {
    const actions = recorded.actions.map((action) => game.actionSchema.parse(action ?? {}));
    simulation.play({ actions, receipts });
    return { round, actions, receipts, digest: simulation.digest() };
  });
  return { name, replay: { spec, journal, result: simulation.result() } };
}

async function fromHouseBots() {
  for (let seed = 1; seed <= 10; seed++) {
    const settings = { seed: String(seed), map: { name: "citadel" }, options: { rounds: 3000 } };
    const { replay } = await recordMatch("zombies", ["warden", "warden"], settings);
    if (replay.journal.length >= 2000) return { name: "house bots", replay };
  }
  throw new Error("No match of house bots lasted 2,000 rounds.");
}
