import type { Model } from "../../shared/games/model.ts";

/** Text, dots and lines for the viewer. With a `piece`, such as a robot's id, they are shown when it is clicked. */
export type Debug = {
  /** The id of the piece that the note is about. A mouse's or a fighter's id is its seat. */
  piece?: number | string | undefined;
  /** Up to 4,096 characters a round. */
  text?: string | undefined;
  /** Each is drawn on the cell `[x, y]`, in any CSS colour. */
  dots?: { at: [number, number]; color?: string | undefined }[] | undefined;
  /** Each is drawn from one cell to another, in any CSS colour. */
  lines?: { from: [number, number]; to: [number, number]; color?: string | undefined }[] | undefined;
};

/** What a bot's file exports by default. */
export interface Bot<View = unknown, Action = unknown, Setup = unknown, Memory extends object = Notepad> {
  /** Called once a round. `null` idles. */
  act(view: View, context: ActContext<Setup, Memory, View, Action>): Action | null | Promise<Action | null>;
}

/** What `act` gets beside the view. There is a fresh one for each match. */
export interface Context<Setup = unknown, Memory extends object = Notepad, View = Open, Action = Open> {
  /** Your seat, from 0. */
  readonly seat: number;
  /** Names, by seat. */
  readonly players: readonly string[];
  /** What the game tells once, before the first turn. */
  readonly setup: Setup;
  /** This round, from 0. */
  readonly round: number;
  /** Empty at the start of each match, and kept from turn to turn. */
  readonly memory: Partial<Memory>;
  /** From 0 up to 1, and the same each time a seed is played. */
  random(): number;
  /** What is left of this turn's deadline and the bank together. In the sandbox, 1 ms is 10,000 steps. */
  timeLeftMs(): number;
  /** The steps of computation that are left this turn in the sandbox, and `Infinity` anywhere else. */
  budgetLeft(): number;
  /** Text, dots and lines that the viewer shows beside this round, to you alone. Calls add up. */
  debug(note: string | Debug): void;
  /** The match as far as you know it, to step and clone by the real rules. Each call gives a new one, from this turn's view. */
  readonly [model: `model${string}`]: () => Model<View, Action>;
}

// The first release had no `model`, and a test may build such a context by hand. So above it is a pattern, which a
// context need not have and a bot can still call. The second member here is for editors, which offer no patterns.
type ActContext<Setup, Memory extends object, View, Action> =
  Context<Setup, Memory, View, Action> | (Context<Setup, Memory, View, Action> & { model(): Model<View, Action> });

// biome-ignore lint/suspicious/noExplicitAny: a `Context<Setup>` must fit the `act` of any bot with that setup.
type Open = any;

type Notepad = Record<string, unknown>;
