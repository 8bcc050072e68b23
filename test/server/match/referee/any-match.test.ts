import fc from "fast-check";
import { expect, test } from "vitest";
import { z } from "zod";
import { loadPack } from "../../../../server/games/catalog.ts";
import { Referee } from "../../../../server/match/referee/referee.ts";
import { Seat } from "../../../../server/match/referee/seat.ts";
import maze from "../../../../shared/games/maze/index.ts";
import { specify } from "../../../../shared/match/spec.ts";
import { createRandom } from "../../../../shared/random.ts";
import { decodeReplay, encodeReplay } from "../../../../shared/replay/file.ts";
import { resimulate, simulationOf } from "../../../../shared/replay/resimulate.ts";
import { anyAction } from "../../../support/any-actions.ts";

class ScriptedSeat extends Seat {
  timed = false;

  constructor(answer) {
    super();
    this.answer = answer;
  }

  send(message) {
    if (message.type === "turn") this.emit("answer", { ...this.answer(message), id: message.id });
  }
}

/** Referees a match in which every seat gives `answer(turn)`. */
async function referee(game, { seats, seed = "1", options, earlier }, answer) {
  const spec = specify(game, { players: Array(seats).fill("ada"), seed, options, clock: { tickMs: 0 } });
  const [journal, notes] = [[...(earlier ?? [])], []];
  const result = await new Referee({
    ...{ match: "m", game, spec, journal: earlier },
    seats: spec.players.map(() => new ScriptedSeat(answer)),
    record(report) {
      journal.push(report.entry);
      notes.push(...report.notes);
    },
  }).play();
  return { notes, replay: { spec, journal, result } };
}

const JUNK = fc.sample(fc.jsonValue({ maxDepth: 3, stringUnit: "binary" }), { seed: 1, numRuns: 100 });

test.for([
  ["maze", [1, 3, 16], { rounds: 40, width: 9, height: 7 }],
  ["royale", [2, 5, 16], { radius: 3, calm: 2 }],
  ["zombies", [1, 2, 2], { rounds: 60, penalty: "forgive" }],
])("whatever the bots of %s answer, the replay verifies", async ([name, sizes, options]) => {
  const { game } = await loadPack(name);
  for (const [seed, seats] of sizes.entries()) {
    const random = createRandom(`${seed}`, "answers");
    const { replay } = await referee(game, { seats, seed: `${seed}`, options }, ({ view }) => {
      const odd = [{ action: random.pick(JUNK) }, { action: null }, { stopped: "it ran out." }, {}];
      return odd[random.below(16)] ?? { action: anyAction[name](random, view), debug: random.pick(JUNK) };
    });
    const read = decodeReplay(encodeReplay(replay));
    expect(read).toEqual(replay);
    expect([...resimulate(simulationOf(game, read), read)]).toHaveLength(replay.result.rounds);
  }
});

test("an action or a debug past a limit is refused by name", async () => {
  const parts = [Array(100_000).fill(0), JSON.parse(`${"[".repeat(33)}${"]".repeat(33)}`)];
  const { replay, notes } = await referee(maze, { seats: 1, options: { rounds: 2 } }, ({ round }) => ({
    action: parts[round],
    debug: { dots: parts[round] },
  }));
  const causes = ["is longer than the limit of 200,000 characters.", "nests deeper than the limit of 32."];
  expect(replay.journal.map(({ receipts }) => receipts[0].fault)).toEqual(causes.map((cause) => `action ${cause}`));
  expect(notes.map(({ debug }) => debug.text)).toEqual(causes.map((cause) => `debug ${cause}`));
});

test("a bot that has used up its share of the journal idles, also after a restart", async () => {
  const wordy = { ...maze, actionSchema: z.string(), step: (state) => maze.step(state, Array(16).fill(null)) };
  const match = { seats: 16, options: { rounds: 24 } };
  const answer = () => ({ action: "x".repeat(190_000) });
  const { journal } = (await referee(wordy, match, answer)).replay;
  expect(journal.map(({ actions }) => actions[0] !== null)).toEqual([...Array(21).fill(true), false, false, false]);
  expect(journal[23].receipts[0]).toMatchObject({
    status: "invalid",
    fault: "the bot has used up its 4,000,000 characters of actions for this match.",
  });
  const resumed = (await referee(wordy, { ...match, earlier: journal.slice(0, 8) }, answer)).replay;
  expect(resumed.result.players[0].faults.invalid).toBe(3);
});
