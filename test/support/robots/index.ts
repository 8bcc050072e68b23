// Plays RobotPlayers against the real rules, on drawn maps and with no clock.

import { expect } from "vitest";
import { JournalQuota } from "../../../server/match/referee/journal-quota.ts";
import game from "../../../shared/games/zombies/index.ts";
import { judge } from "../../../shared/match/judge.ts";
import { readDebug } from "../../../shared/match/notes.ts";
import { drawnMatch } from "../../shared/games/zombies/drawing.ts";
import { testWith } from "../needs.ts";
import { Jvm } from "./jvm.ts";
import { declareBot, removeBots } from "./sources.ts";

/** Give this to `afterAll` in each file of tests. Each file costs a run of javac. */
export async function tidyUp() {
  await Jvm.stopAll();
  removeBots();
}

/** A test of a bot, which is as for `declareBot`. `check` gets `play` without its first argument, and the bot's name. */
export function robotTest(name, bot, check) {
  const player = declareBot(bot);
  testWith("javac")(name, () => check((drawing, options) => play(player, drawing, options), player));
}

let matches = 0;

/**
 * Plays `rounds` rounds, or to the match's end. Gives the `drawnMatch`, with all that the bot answered. An `invalid` fault
 * or a `debug` that Ringside would refuse fails the test.
 *
 * - `seats`: those that the bot plays. `rival(match, round)` gives the action of any other.
 * - `before(match, round)` may change the world, and `after(match, round)` may look at it.
 * - `late`: rounds whose answers are not obeyed. `withheld`: rounds whose turns are not sent.
 * - `map`: more fields of the map. `jvm`: a process to use, in place of a shared one.
 */
export async function play(player, drawing, options = {}) {
  const { rounds = 1, seats = [0], rival, before, after, late = [], withheld = [], map, botSeed = "1" } = options;
  const match = withRecords(drawnMatch(drawing, map));
  const players = map?.armageddon ? ["A"] : ["A", "B"];
  const quotas = players.map(() => new JournalQuota(players.length));
  const jvms = new Map(seats.map((seat) => [seat, options.jvm ?? Jvm.sharedFor(player)]));
  const start = { type: "start", match: `match ${++matches}`, game: "zombies", rulesVersion: 1, players, botSeed };
  for (const [seat, jvm] of jvms) jvm.send({ ...start, seat, setup: game.setup(match.state, seat) });

  async function actionOf(seat, round) {
    if (!jvms.has(seat)) return rival?.(match, round);
    if (withheld.includes(round)) return null;
    const turn = { type: "turn", id: round, round, deadlineMs: 60_000, bankMs: 0, view: match.view(seat) };
    const answer = await jvms.get(seat).ask(turn);
    match.answers.push({ ...answer, round, seat });
    expect(answer.id).toBe(round);
    // The library's own error costs the whole team its action.
    if (answer.action === null) expect(answer.error).toBeUndefined();
    if (answer.debug) expect(readDebug(answer.debug)).toEqual(answer.debug);
    const { action, receipt } = quotas[seat].admit(judge(game, { receipt: { status: "ok" }, answer }));
    expect(receipt).toEqual({ status: "ok" });
    return late.includes(round) ? null : action;
  }

  const { world } = match.state;
  for (let played = 0; played < rounds && !world.ending; played++) {
    const { round } = world;
    before?.(match, round);
    const actions = await Promise.all(players.map((_, seat) => actionOf(seat, round)));
    const faults = match.step(...actions).faults.filter(({ seat }) => jvms.has(seat));
    expect(faults.filter(({ kind }) => kind === "invalid")).toEqual([]);
    match.skipped.push(...faults.map(({ message }) => `${round}: ${message}`));
    after?.(match, round);
  }
  if (!options.jvm) for (const jvm of jvms.values()) await jvm.release();
  return match;
}

/** Where these take a robot, it may be a letter of the drawing. */
function withRecords(match) {
  const answers = [];
  const idOf = (robot) => (typeof robot === "string" ? match.robot(robot) : robot).id;
  const notes = (robot) => answers.map(({ debug }) => debug?.pieces?.[idOf(robot)]);
  const orders = (robot) => answers.map(({ action }) => action?.[idOf(robot)] ?? []);
  return {
    ...match,
    answers,
    skipped: [],
    /** These two have an item for each answer. */
    notes,
    orders,
    /** Each order as its verb, led by its round. */
    did: (robot) => orders(robot).flatMap((given, at) => given.map((order) => `${answers[at].round} ${order.do}`)),
    /** The lines that it printed in the whole match, without the library's note of an invented id. */
    said: (robot) => notes(robot).flatMap((note) => note?.text?.match(/^(?!getID\(\) \d+$).+/gm) ?? []),
    /** The robot that now stands there. */
    at: (x, y) => match.state.world.robots.find((robot) => robot.x === x && robot.y === y),
  };
}
