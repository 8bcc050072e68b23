import { messageOf } from "../../../shared/errors.ts";
import type { Game } from "../../../shared/games/game.ts";
import type { JournalEntry } from "../../../shared/match/journal.ts";
import { judge } from "../../../shared/match/judge.ts";
import { Simulation } from "../../../shared/match/simulation.ts";
import { type MapChoice, specify } from "../../../shared/match/spec.ts";
import { distinctNames } from "../../../shared/names.ts";
import type { Frame } from "../../../shared/protocol/frame.ts";
import { frameOf } from "../../../shared/replay/frames.ts";
import type { Bot } from "../../sdk/bot.ts";
import { BotRunner } from "../../sdk/bot-runner.ts";
import { turnsOfJournal } from "../sources/turns.ts";

const UNTIMED = { tookMs: 0, allowedMs: 0, bankMs: 0 };

/** A seat with no bot is a person's. */
export type PageSeat = { name: string; bot?: Bot };

/** A match that is played in the page, by the game's own rules and with no clock. */
export class PageMatch {
  readonly simulation: Simulation;
  /** For the player's details. */
  readonly turns = turnsOfJournal(() => ({
    game: this.simulation.game,
    spec: this.simulation.spec,
    journal: this.journal,
  }));
  readonly journal: JournalEntry[] = [];
  /** What a bot last threw. It idles on such a turn. */
  botError: string | undefined;
  readonly #bots: (BotRunner | undefined)[];

  constructor(game: Game, seats: PageSeat[], seed: string, map?: MapChoice) {
    const players = distinctNames(seats.map(({ name }) => name));
    this.simulation = new Simulation(game, specify(game, { players, seed, map }));
    const onError = (seat: number) => (error: unknown) => {
      console.error(error);
      this.botError = `${players[seat]} threw in round ${this.simulation.round}: ${messageOf(error)}`;
    };
    this.#bots = seats.map(
      ({ bot }, seat) => bot && new BotRunner(bot, this.simulation.start("", seat), () => game, onError(seat)),
    );
  }

  /** Plays a round, in which `mine` is the person's action. */
  async play(mine?: unknown): Promise<Frame> {
    const { simulation } = this;
    const toMove = simulation.toMove();
    const turns = await Promise.all(
      this.#bots.map(async (bot, seat) => {
        if (!toMove.includes(seat)) return { action: null, receipt: { ...UNTIMED, status: "out" } as const };
        const action = bot ? await this.#ask(seat) : mine;
        return judge(simulation.game, { receipt: { ...UNTIMED, status: "ok" }, answer: { action } });
      }),
    );
    const [actions, receipts] = [turns.map(({ action }) => action), turns.map(({ receipt }) => receipt)];
    const entry = { round: simulation.round, actions, receipts, digest: "" };
    this.journal.push(entry);
    return frameOf(simulation, { entry, ...simulation.play(entry) });
  }

  async #ask(seat: number): Promise<unknown> {
    const { round, game } = this.simulation;
    const view = this.simulation.view(seat);
    return (await this.#bots[seat]!.answer({ type: "turn", id: round, round, view, ...game.clock })).action;
  }
}
