import { z } from "zod";
import type { Bot } from "../../../client/sdk/bot.ts";
import { InputError, messageOf } from "../../../shared/errors.ts";
import type { Game } from "../../../shared/games/game.ts";
import { DeedsDiffer } from "../../../shared/games/step-checks.ts";
import { parseInput } from "../../../shared/input.ts";
import { type Answers, Simulation } from "../../../shared/match/simulation.ts";
import { clockSchema } from "../../../shared/match/spec.ts";
import { frameShapeOf } from "../../../shared/protocol/frame-shape.ts";
import { type Mirror, mirrorOf } from "../../../shared/protocol/mirror.ts";
import { type Shape, shapeOf } from "../../../shared/protocol/shape.ts";
import { frameOf } from "../../../shared/replay/frames.ts";
import type { GamePack } from "../pack.ts";
import { trialSpecOf } from "../trial-spec.ts";
import { tryModel } from "./check-model.ts";
import { checkedGame } from "./checked-game.ts";
import { GAME_NAME } from "./folder.ts";
import { misspellingsIn } from "./misspellings.ts";
import { namesakesIn, namesakeWarning, withoutNamesakes } from "./namesakes.ts";
import { watchReturned } from "./returned.ts";

/** The rounds of the trial match, in which every seat idles. */
const TRIAL_ROUNDS = 3;

const method = z.custom((value) => typeof value === "function", "a function");
const schema = z.custom((value) => value instanceof z.ZodType, "a zod schema");
const word = z.string().regex(GAME_NAME, "lower-case letters, digits and hyphens");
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
  maps: z.object({ named: z.record(z.string(), method), parse: method, warnings: method.optional() }).optional(),
  ...all(schema, "options", "viewSchema", "sceneSchema", "eventSchema", "actionSchema"),
  ...all(method, "start", "setup", "view", "scene", "roundLimit", "step", "standings", "outcome", "digest"),
  stepWithDeeds: method.optional(),
});

/** These are checked once the game's namesakes are hidden. */
const laterSchema = z.object({
  toMove: method.optional(),
  setupSchema: schema.optional(),
  model: z.object({ imagine: method, actions: method, clone: method.optional() }).optional(),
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
export function checkGame(value: unknown): Pick<GamePack, "game" | "refereed" | "namesakes" | "warnings"> {
  parseInput(gameSchema, value, "default");
  const namesakes = namesakesIn(value as Game);
  const game = withoutNamesakes(value as Game, namesakes);
  parseInput(laterSchema, game, "default");
  const refereed = checkedGame(game);
  playTwice(refereed, Array(TRIAL_ROUNDS).fill(idleRound(game)));
  if (game.stepWithDeeds) tryDeeds(refereed);
  // Where idling forfeits, only real moves reach the rest of step().
  if (game.model) playTwice(refereed, tryModel(game, trialOf(refereed)));
  return { game, refereed, namesakes, warnings: [...namesakes.map(namesakeWarning), ...misspellingsIn(game)] };
}

const seatsOf = (game: Game) => Array.from({ length: game.seats.usual }, (_, seat) => seat);
const trialOf = (game: Game) => new Simulation(game, trialSpecOf(game));
const idleRound = (game: Game) => ({ actions: seatsOf(game).map(() => null), receipts: [] });

function tryDeeds(game: Game): void {
  const [plain, telling] = [trialOf(game), trialOf(game)];
  while (plain.round < TRIAL_ROUNDS && !plain.result()) {
    plain.play(idleRound(game));
    telling.explain(idleRound(game));
    if (plain.digest() !== telling.digest()) throw new DeedsDiffer(plain.round - 1);
  }
}

function playTwice(game: Game, rounds: Answers[]): void {
  const first = playTrial(game, rounds);
  if (playTrial(game, rounds) === first) return;
  throw new InputError("One seed gave two different matches: take all chance from createRandom(seed, …).");
}

/** Sends what the game returns through the codecs of bots and spectators, and gives all that could be seen. */
function playTrial(game: Game, rounds: Answers[]): string {
  const [seats, match] = [seatsOf(game), trialOf(game)];
  const [sendView, sendFrame] = [
    senderOf(shapeOf(game.viewSchema), "view"),
    senderOf(frameShapeOf(game), "scene or event"),
  ];

  const returned: unknown[] = [];
  const seen: unknown[] = [match.roundLimit(), ...seats.map((seat) => match.start("trial", seat).setup)];
  let events: unknown[] = [];
  for (const round of rounds) {
    const views = seats.map((seat) => match.view(seat));
    for (const view of views) sendView(view);
    const frame = { ...frameOf(match), events };
    sendFrame(frame);
    returned.push(views, frame.scene);
    const result = match.result();
    seen.push(JSON.stringify([frame, match.digest(), result]));
    if (result) break;
    const checkReturned = watchReturned(returned);
    ({ events } = match.play(structuredClone(round)));
    checkReturned();
  }
  return JSON.stringify([seen, returned]);
}

function senderOf(shape: Shape, subject: string): (value: unknown) => void {
  let mirror: Mirror | undefined;
  return (value) => {
    try {
      mirror ??= mirrorOf(shape);
      mirror.write(undefined, undefined, value);
    } catch (error) {
      throw new InputError(`Its ${subject} cannot be sent as deltas: ${messageOf(error)}`);
    }
  };
}
