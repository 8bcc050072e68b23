import { z } from "zod";
import { callGame, GameError } from "../../../shared/games/failure.ts";
import type { Game } from "../../../shared/games/game.ts";
import { stepSchema } from "../../../shared/games/step-checks.ts";
import { checkInput } from "../../../shared/input.ts";
import { findRepeatedKey, shapeOf } from "../../../shared/protocol/shape.ts";

/** The state of the game that is checked, and how many seats it has. */
type Checked = { state: unknown; seats: number };

type Check = (value: unknown, subject: string) => string | undefined;

const fits =
  (schema: z.ZodType): Check =>
  (value, subject) => {
    const checked = callGame(`The schema of ${subject}`, () => checkInput(schema, value, subject));
    return checked.ok ? undefined : checked.message;
  };

/** For what travels as deltas. */
function syncs(schema: z.ZodType, name: string): Check {
  const shape = shapeOf(schema, name);
  return (value, subject) => fits(schema)(value, subject) ?? findRepeatedKey(shape, value, subject);
}

const isJson: Check = (value, subject) => {
  callGame(`Writing ${subject} as JSON`, () => JSON.stringify(value));
  return fits(z.looseObject({}))(value, subject);
};

function checksFor(seats: number) {
  const seat = z.int().min(0).lt(seats);
  const bySeat = (type: z.ZodType) => z.array(type).length(seats);
  const outcome = z.object({ reason: z.string(), winner: seat.nullable(), ranks: bySeat(z.int().min(1)) });
  return {
    step: fits(stepSchema(seats)),
    standings: fits(bySeat(z.object({ score: z.number(), out: z.string().nullable() }))),
    outcome: fits(outcome.nullable()),
    toMove: fits(z.array(seat)),
  };
}

const roundLimit = fits(z.int().min(1));
const budgetScale = fits(z.number().min(0).optional());
const digest = fits(z.string().regex(/^[0-9a-f]{8}$/, "eight hex digits, as from checksumOf"));

function pass<T>(subject: string, check: Check, value: T): T {
  const complaint = check(value, subject);
  if (complaint) throw new GameError(complaint);
  return value;
}

/** The same game, which throws a `GameError` in place of returning what bots, spectators or the store cannot take. */
export function checkedGame(game: Game): Game {
  const view = syncs(game.viewSchema, "viewSchema");
  const scene = syncs(game.sceneSchema, "sceneSchema");
  const events = syncs(z.array(game.eventSchema), "eventSchema");
  const setup: Check = (value, subject) => isJson(value, subject) ?? fits(game.setupSchema ?? z.any())(value, subject);
  const bySeats: ReturnType<typeof checksFor>[] = [];
  const checks = (seats: number) => (bySeats[seats] ??= checksFor(seats));
  const sceneOf = ({ state }: Checked) =>
    pass(
      "scene()",
      scene,
      callGame("scene()", () => game.scene(state)),
    );
  const standingsOf = ({ state, seats }: Checked) =>
    pass(
      "standings()",
      checks(seats).standings,
      callGame("standings()", () => game.standings(state)),
    );
  /** A referee makes no frames. Their parts are made here, so that no round is saved that could not be shown. */
  const checkFrame = (checked: Checked) => [sceneOf(checked), standingsOf(checked)];

  const members: Partial<Game<Checked>> = {
    start(match) {
      const checked = { state: game.start(match), seats: match.seats };
      checkFrame(checked);
      return checked;
    },
    step(checked, actions) {
      const step = pass("step()", checks(checked.seats).step, game.step(checked.state, actions));
      pass("step().events", events, step.events);
      checkFrame(checked);
      return step;
    },
    // The simulation checks this one, as it must in a page too.
    ...(game.stepWithDeeds && { stepWithDeeds: ({ state }, actions) => game.stepWithDeeds!(state, actions) }),
    ...(game.toMove && { toMove: ({ state, seats }) => pass("toMove()", checks(seats).toMove, game.toMove!(state)) }),
    setup: ({ state }, seat) => pass("setup()", setup, game.setup(state, seat)),
    view: ({ state }, seat) => pass("view()", view, game.view(state, seat)),
    scene: sceneOf,
    roundLimit: ({ state }) => pass("roundLimit()", roundLimit, game.roundLimit(state)),
    budgetScale: (seen) => pass("budgetScale()", budgetScale, game.budgetScale?.(seen)) ?? 1,
    standings: standingsOf,
    outcome: ({ state, seats }) => pass("outcome()", checks(seats).outcome, game.outcome(state)),
    digest: ({ state }) => pass("digest()", digest, game.digest(state)),
  };
  return Object.setPrototypeOf(members, game);
}
