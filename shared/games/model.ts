import type { Start } from "../protocol/bot.ts";
import type { Game, Known, ModelRules, Outcome, Standing } from "./game.ts";
import { seatsToMove } from "./to-move.ts";

/** A match to try moves in, by the game's own rules. Nothing that is done to it reaches the real match. */
export interface Model<View = unknown, Action = unknown> {
  /** The round that `step` plays next. */
  readonly round: number;
  /** The seats that have a turn in this round. Once the match is over there are none. */
  toMove(): number[];
  /** What this seat may do in this round. It is empty for a seat that has no turn. The list is yours to change. */
  actions(seat: number): Action[];
  /**
   * Plays one round in this model, and returns it. The actions are by seat. As in a match, a seat idles if its action
   * is missing, `null` or invalid, or if it has no turn. Once the match is over, nothing happens.
   */
  step(actions: BySeat<Action>): Model<View, Action>;
  /** A copy, which goes its own way from here. */
  clone(): Model<View, Action>;
  /** What this seat would be shown now. Clones share parts of it, so do not change it. */
  view(seat: number): View;
  /** By seat. */
  standings(): Standing[];
  /** `null` while the match goes on. */
  outcome(): Outcome | null;
}

/** A list, or an object whose keys are seats. */
type BySeat<Action> = { readonly [seat: number]: Action | null | undefined };

/** What a model and all its clones share. */
type Rules = { game: Game; own: ModelRules; seats: number; read(action: unknown): unknown };

/** The most words and numbers whose check is remembered. */
const KEPT_ACTIONS = 1000;

/** `calls` is how many models the bot has made in this turn already. */
export function knownTo({ seat, players, setup, botSeed }: Start, round: number, view: unknown, calls: number) {
  return { seat, seats: players.length, round, setup, view, seed: `${botSeed} ${round} ${calls}` };
}

export const noModelIn = (game: string) => `context.model() does not work in ${game}, as its rules have no "model".`;

export function modelOf(game: Game, known: Known<unknown>): Model {
  const { model: own, name } = game;
  if (!own) throw new Error(noModelIn(name));
  // The copy is all that the rules get, and keeps the model and the bot's own view apart.
  const state = own.imagine(JSON.parse(JSON.stringify(known)));
  return new ImaginedMatch({ game, own, seats: known.seats, read: readerOf(game) }, state, known.round);
}

const readers = new WeakMap<Game, Rules["read"]>();

/** Gives an action as a referee would pass it on. A search tries the same few again and again. */
function readerOf(game: Game): Rules["read"] {
  if (readers.has(game)) return readers.get(game)!;
  const checked = new Map<unknown, unknown>([
    [null, null],
    [undefined, null],
  ]);
  function read(action: unknown): unknown {
    const known = checked.get(action);
    if (known !== undefined) return known;
    const sound = game.actionSchema.safeParse(action).data ?? null;
    if (typeof action !== "object" && checked.size < KEPT_ACTIONS) checked.set(action, sound);
    return sound;
  }
  readers.set(game, read);
  return read;
}

class ImaginedMatch implements Model {
  round: number;
  readonly #rules: Rules;
  readonly #state: unknown;
  /** Of this round, once it has been asked for. */
  #toMove: number[] | undefined;

  constructor(rules: Rules, state: unknown, round: number, toMove?: number[]) {
    this.#rules = rules;
    this.#state = state;
    this.round = round;
    this.#toMove = toMove;
  }

  toMove(): number[] {
    return this.#movers().slice();
  }

  actions(seat: number): unknown[] {
    this.#checkSeat("actions", seat);
    // The rules may give the same list each time, and a tree search takes from its own.
    return this.#movers().includes(seat) ? this.#rules.own.actions(this.#state, seat).slice() : [];
  }

  step(given: BySeat<unknown>): Model {
    if (typeof given !== "object" || given === null) {
      throw new TypeError("model.step() takes the actions by seat, such as { [context.seat]: action }.");
    }
    const { game, seats, read } = this.#rules;
    const movers = this.#movers();
    if (movers.length === 0 && this.outcome()) return this;
    const actions: unknown[] = [];
    let namesASeat = false;
    for (let seat = 0; seat < seats; seat++) {
      namesASeat ||= given[seat] !== undefined;
      actions[seat] = movers.includes(seat) ? read(given[seat]) : null;
    }
    // This catches a bare action, such as { shoot: 1 }. To list the keys at every step would double its cost.
    if (!namesASeat) for (const key in given) if (given[key] !== undefined) this.#refuse("step", key);
    game.step(this.#state, actions);
    this.round++;
    this.#toMove = undefined;
    return this;
  }

  clone(): Model {
    const { own } = this.#rules;
    const state = own.clone ? own.clone(this.#state) : structuredClone(this.#state);
    return new ImaginedMatch(this.#rules, state, this.round, this.#toMove);
  }

  view(seat: number): unknown {
    this.#checkSeat("view", seat);
    return this.#rules.game.view(this.#state, seat);
  }

  standings(): Standing[] {
    return this.#rules.game.standings(this.#state);
  }

  outcome(): Outcome | null {
    return this.#rules.game.outcome(this.#state);
  }

  #checkSeat(member: string, seat: number): void {
    if (!(Number.isInteger(seat) && seat >= 0 && seat < this.#rules.seats)) this.#refuse(member, seat);
  }

  #refuse(member: string, seat: unknown): never {
    const given = typeof seat === "string" ? `"${seat}"` : String(seat);
    throw new RangeError(
      `model.${member}() was given ${given} as a seat, but the seats are the numbers 0 to ${this.#rules.seats - 1}.`,
    );
  }

  #movers(): number[] {
    this.#toMove ??= this.outcome() ? [] : seatsToMove(this.#rules.game, this.#state);
    return this.#toMove;
  }
}
