import { z } from "zod";
import type { Bot } from "../../../client/sdk/bot.ts";
import { InputError } from "../../../shared/errors.ts";
import type { Game } from "../../../shared/games/game.ts";
import { parseInput } from "../../../shared/input.ts";
import { clockSchema, specify, startState } from "../../../shared/match/spec.ts";
import { shapeOf } from "../../../shared/protocol/shape.ts";

/** The rounds of the trial match, in which every seat idles. */
const TRIAL_ROUNDS = 3;

const method = z.custom((value) => typeof value === "function", "a function");
const schema = z.custom((value) => value instanceof z.ZodType, "a zod schema");
const word = z.string().regex(/^[a-z][a-z0-9-]{0,31}$/, "lower-case letters, digits and hyphens");
const count = z.int().min(1);

const gameSchema = z.object({
  name: word,
  title: z.string().min(1),
  summary: z.string(),
  version: count,
  seats: z
    .object({ min: count, max: count, usual: count })
    .refine(({ min, usual, max }) => min <= usual && usual <= max, "such that min <= usual <= max"),
  clock: clockSchema.pick({ deadlineMs: true, bankMs: true, tickMs: true }),
  hiddenInformation: z.boolean(),
  maps: z.object({ named: z.record(z.string(), method), parse: method }).optional(),
  ...all(schema, "options", "viewSchema", "sceneSchema", "eventSchema", "actionSchema"),
  ...all(method, "start", "setup", "view", "scene", "roundLimit", "step", "standings", "outcome", "digest"),
});

function all(type: z.ZodType, ...names: string[]) {
  return Object.fromEntries(names.map((name) => [name, type]));
}

export function checkBots(value: unknown): Record<string, Bot> {
  const bots = parseInput(z.record(word, z.object({ act: method })), value, "default");
  if (Object.keys(bots).length === 0) throw new InputError("A game needs at least one house bot.");
  return value as Record<string, Bot>;
}

/** Finds now what would otherwise go wrong in the middle of an event. */
export function checkGame(value: unknown): Game {
  parseInput(gameSchema, value, "default");
  const game = value as Game;
  for (const name of ["viewSchema", "sceneSchema", "eventSchema"] as const) shapeOf(game[name], name);
  const first = playTrial(game);
  if (playTrial(game) !== first) {
    throw new InputError("One seed gave two different matches: take all chance from createRandom(seed, …).");
  }
  return game;
}

/** Checks what each function returns, and gives all that could be seen. */
function playTrial(game: Game): string {
  const seats = Array.from({ length: game.seats.usual }, (_, seat) => seat);
  const bySeat = (type: z.ZodType) => z.array(type).length(seats.length);
  const standings = bySeat(z.object({ score: z.number(), out: z.string().nullable() }));
  const outcome = z.object({ reason: z.string(), winner: z.int().nullable(), ranks: bySeat(count) }).nullable();
  const digest = z.string().regex(/^[0-9a-f]{8}$/, "eight hex digits, as from checksumOf");
  const state = startState(game, specify(game, { players: seats.map(String), seed: "trial" }));

  const seen: unknown[] = [];
  function see(type: z.ZodType, name: string, get: () => unknown): unknown {
    seen.push(parseInput(type, get(), name));
    return seen.at(-1);
  }
  const handedOut = new Map<unknown, string>();
  function keep<T>(value: T): T {
    handedOut.set(value, JSON.stringify(value));
    return value;
  }

  see(count, "roundLimit()", () => game.roundLimit(state));
  for (const seat of seats) see(z.looseObject({}), "setup()", () => game.setup(state, seat));
  for (let round = 0; round < TRIAL_ROUNDS; round++) {
    for (const seat of seats) see(game.viewSchema, "view()", () => keep(game.view(state, seat)));
    see(game.sceneSchema, "scene()", () => keep(game.scene(state)));
    see(standings, "standings()", () => game.standings(state));
    see(digest, "digest()", () => game.digest(state));
    if (see(outcome, "outcome()", () => game.outcome(state))) break;
    see(z.object({ events: z.array(game.eventSchema) }), "step()", () =>
      game.step(state, Array(seats.length).fill(null)),
    );
    if ([...handedOut].some(([value, text]) => JSON.stringify(value) !== text)) {
      throw new InputError("step() changed a view or scene that was already returned: return copies of what changes.");
    }
  }
  return JSON.stringify(seen);
}
