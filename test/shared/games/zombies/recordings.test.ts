import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import game from "../../../../shared/games/zombies/index.ts";
import { hears } from "../../../../shared/games/zombies/rules/signals.ts";
import { NO_FAULTS } from "../../../support/bots.ts";
import { ringside, scratch } from "../../../support/cli.ts";
import {
  NO_OFFICIAL,
  OFFICIAL,
  readRecording,
  recordingsIn,
  SAMPLES,
  startRecording,
} from "../../../support/zombies-recordings.ts";

/** The state in a recording's own form, with every number exact. */
function readable({ map, board, teams, robots }, heard) {
  const changed = (layer) =>
    map[layer].flatMap((was, i) =>
      board[layer].amounts[i] === was ? [] : [[i % map.width, Math.floor(i / map.width)]],
    );
  return {
    parts: { A: teams.A.parts, B: teams.B.parts },
    robots: robots.map(({ id, team, type, x, y, health, coreDelay, weaponDelay, zombieInfection, viperInfection }) => ({
      ...{ id, team, type, x, y, health, core: coreDelay, weapon: weaponDelay, zombieInfection, viperInfection },
      ...((team === "A" || team === "B") && { heard: heard.get(id) ?? 0 }),
    })),
    rubble: changed("rubble").map(([x, y]) => [x, y, board.rubbleAt(board.indexAt(x, y))]),
    partsTaken: changed("parts"),
  };
}

function replay({ file }) {
  const recording = readRecording(file);
  const state = startRecording(recording);
  const heard = new Map();
  for (const { round, actions, digest, state: recorded } of recording.rounds) {
    if (game.outcome(state)) expect.fail(`The match ended before round ${round}.`);
    const { faults } = game.step(state, actions);
    for (const signal of state.world.signals)
      for (const robot of state.world.present)
        if (hears(robot, signal)) heard.set(robot.id, (heard.get(robot.id) ?? 0) + 1);
    if (recorded) expect(readable(state.world, heard), `round ${round}`).toEqual(recorded);
    if (faults.length > 0 || game.digest(state) !== digest) {
      expect({ round, faults, digest: game.digest(state) }).toEqual({ round, faults: [], digest });
    }
  }
  const { winner, reason } = game.outcome(state);
  expect({ winner, reason, rounds: state.world.round }).toEqual(recording.result);
}

describe("every round of a recording from the original engine comes out the same", () => {
  test.each(recordingsIn(SAMPLES))("sample $name", replay);
  if (OFFICIAL) test.each(recordingsIn(OFFICIAL))("official $name", replay);
  else test("official recordings", ({ skip }) => skip(NO_OFFICIAL));
});

test.each(recordingsIn(SAMPLES))(
  "what the original refused in $name is a fault and changes nothing",
  ({ name, file }) => {
    const recording = readRecording(file);
    const refused = JSON.parse(readFileSync(join(SAMPLES, "refused", `${name}.json`), "utf8"));
    const state = startRecording(recording, { penalty: "forgive" });
    let faults = 0;
    for (const { round, actions, digest } of recording.rounds) {
      const tried = refused.filter((entry) => entry.round === round);
      for (const { id, after, action } of tried.sort((a, b) => b.after - a.after)) {
        const orders = actions[recording.sides.indexOf(state.world.living(id).team)];
        orders[id] = (orders[id] ?? []).toSpliced(after, 0, action);
      }
      const step = game.step(
        state,
        actions.map((action) => game.actionSchema.parse(action)),
      );
      if (step.faults.length !== tried.length || game.digest(state) !== digest) {
        expect([round, step.faults.length, game.digest(state)]).toEqual([round, tried.length, digest]);
      }
      faults += step.faults.length;
    }
    expect(faults).toBe(refused.length);
  },
);

const PLAYBACK = `
import { readFileSync } from "node:fs";
import { createInterface } from "node:readline";
const rounds = JSON.parse(readFileSync("orders.json", "utf8"));
let seat;
for await (const line of createInterface({ input: process.stdin })) {
  const message = JSON.parse(line);
  if (message.type === "start") seat = message.seat;
  if (message.type === "turn") console.log(JSON.stringify({ id: message.id, action: rounds[message.round][seat] }));
}`;

test.each(["surrender", "nightfall", "daybreak"])(
  "child processes that print the orders of %s to ringside match get its digest, winner and reason",
  async (name) => {
    const { mapFile, sides, rounds, result } = readRecording(join(SAMPLES, "recordings", `${name}.jsonl.gz`));
    const cwd = scratch({
      "playback.mjs": PLAYBACK,
      "orders.json": JSON.stringify(rounds.map(({ actions }) => actions)),
    });
    const bots = sides.flatMap(() => ["--bot", "node playback.mjs"]);
    const run = await ringside(["match", "zombies", "--map", mapFile, ...bots, "--deadline", "60000", "--json"], {
      cwd,
    });
    expect(JSON.parse(run.stdout)).toMatchObject({
      ...result,
      digest: rounds.at(-1).digest,
      players: sides.map(() => ({ faults: NO_FAULTS })),
    });
  },
);
