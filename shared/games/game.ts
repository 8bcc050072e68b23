import type { z } from "zod";

/** The rules of one game. Every function is pure but for `step`, which may change its state in place. */
export interface Game<
  State = unknown,
  Options extends GameOptions = GameOptions,
  View = unknown,
  Scene = unknown,
  Action = unknown,
  Event = unknown,
  GameMap = unknown,
> {
  name: string;
  title: string;
  /** One sentence for lists of games. */
  summary: string;
  /** Goes up whenever the same seed and actions would play out differently. */
  version: number;
  /** `usual` is how many sit in a ladder or practice match. */
  seats: { min: number; max: number; usual: number };
  clock: Clock;
  /** Whether the scene shows what a seat may not know, so that a live audience would be a leak. */
  hiddenInformation: boolean;
  /** A strict object in which every field has a default. */
  options: z.ZodType<Options>;
  maps?: Maps<GameMap>;

  /** These three are in the subset of zod that `shapeOf` takes. */
  viewSchema: z.ZodType<View>;
  sceneSchema: z.ZodType<Scene>;
  eventSchema: z.ZodType<Event>;
  /** `null` always idles, and need not be listed. */
  actionSchema: z.ZodType<Action>;
  /** What `setup` returns, for the API's JSON Schemas. Left out: they guess it from one match. */
  setupSchema?: z.ZodType<object>;

  /** Throws an `InputError` where the seats, options and map do not go together. */
  start(match: { seed: string; seats: number; options: Options; map: GameMap | undefined }): State;
  /** What a seat is told once, before its first turn. */
  setup(state: State, seat: number): object;
  /**
   * A view or scene is never changed after it is returned. Parts that stay the same may be the very same
   * objects from round to round, which spares the delta encoder from comparing them.
   */
  view(state: State, seat: number): View;
  scene(state: State): Scene;
  /** The most rounds that this match can last. */
  roundLimit(state: State): number;
  /** How many times the basic budget of computation a sandboxed bot gets for a turn with this view. Left out: 1. */
  budgetScale?(view: View): number;
  /** The seats that get a turn in the next round; the others' actions are `null`. Left out: all that are not out. */
  toMove?(state: State): readonly number[];
  step(state: State, actions: readonly (Action | null)[]): Step<Event>;
  /** Plays a round just as `step` does, and also tells what each piece did. Only a viewer who looks into a round calls it. */
  stepWithDeeds?(state: State, actions: readonly (Action | null)[]): Step<Event> & { deeds: Deed[] };
  /** By seat. A seat that is out gets no more turns. */
  standings(state: State): Standing[];
  /** `null` while the match goes on. */
  outcome(state: State): Outcome | null;
  /** Eight hex digits of the state. Taken after every round, so it should be cheap. */
  digest(state: State): string;
  /** With this, a bot can play the rules itself, through `context.model()`. */
  model?: ModelRules<State, View, Action>;
}

/** What a game adds to its rules so that bots can search with them. It runs beside the bot, and never sees the match. */
export interface ModelRules<State = unknown, View = unknown, Action = unknown> {
  /** A state in which this seat has this view, with a guess for all that the seat cannot know. */
  imagine(known: Known<View>): State;
  /** What a seat that has a turn may do. It is asked only of states that `imagine` began. */
  actions(state: State, seat: number): readonly Action[];
  /** A copy that `step` can change without changing the original. Left out: `structuredClone`. */
  clone?(state: State): State;
}

/** All that one seat knows at its turn. */
export type Known<View> = {
  seat: number;
  /** How many there are. */
  seats: number;
  round: number;
  setup: unknown;
  view: View;
  /** For guesses, through `createRandom`. It is new at each call, and tells nothing of the match's seed. */
  seed: string;
};

export type GameOptions = { rounds?: number | undefined };

type Clock = { deadlineMs: number; bankMs: number; tickMs: number };

export interface Maps<GameMap> {
  /** The maps that `--map` knows by name. Each may depend on the seed. */
  named: Record<string, (seed: string) => GameMap>;
  /** Reads a map file, or throws an `InputError` with the place and the cause. */
  parse(text: string): GameMap;
  /** For a file that `parse` accepts: a sentence for each thing in it that is legal, but probably not what was meant. */
  warnings?(text: string): string[];
  /** The seed for a local match that is given none. */
  ownSeed?(map: GameMap): string;
}

export type Step<Event> = { events: Event[]; faults?: ActionFault[] };

/** A part of an action that the game left out. The rest of the action stands. */
export type ActionFault = { seat: number; kind: "invalid" | "skipped"; message: string };

/** Names one piece for as long as it lives, and never another. 7 and "7" are the same. */
export type PieceId = number | string;

/** An order and what came of it, or something that a piece did by itself, or that it `suffered`. */
export type Deed = {
  piece: PieceId;
  /** Who commands the piece. Until a replay is public, only that seat's owner and the organiser read the deed. */
  seat: number | null;
  /** In a few words, such as "move NE". */
  order?: string;
  outcome: "done" | "skipped" | "invalid" | "suffered";
  /** The effect, or why there was none. A piece that is named can be clicked. */
  words: (string | { piece: PieceId; name: string })[];
};

/** How one seat stands. */
export type Standing = {
  /** What the game counts. More is better. */
  score: number;
  /** Why the seat no longer plays, such as "shot", or `null` while it does. */
  out: string | null;
};

/** How a match ended. */
export type Outcome = {
  /** Such as "round-limit". */
  reason: string;
  /** A seat, or `null` where no single seat won. */
  winner: number | null;
  /** By seat, from 1. Ties share one. */
  ranks: number[];
};

/** Infers a game's types from its schemas and its `start`. */
export function defineGame<State, Options extends GameOptions, View, Scene, Action, Event, GameMap = never>(
  game: Game<State, Options, View, Scene, Action, Event, GameMap>,
): Game<State, Options, View, Scene, Action, Event, GameMap> {
  return game;
}
