import type { Game } from "../../../shared/games/game.ts";
import { checkInput } from "../../../shared/input.ts";
import type { Receipt } from "../../../shared/match/journal.ts";
import { Simulation } from "../../../shared/match/simulation.ts";
import { specify } from "../../../shared/match/spec.ts";
import { distinctNames } from "../../../shared/names.ts";
import type { Frame } from "../../../shared/protocol/frame.ts";
import { frameOf } from "../../../shared/replay/frames.ts";
import type { Bot } from "../../sdk/bot.ts";
import { BotRunner } from "../../sdk/bot-runner.ts";

export const MY_SEAT = 0;

const UNTIMED = { tookMs: 0, allowedMs: 0, bankMs: 0 };

/** A match between a person and copies of one house bot, by the game's own rules and with no clock. */
export class HumanMatch {
  readonly simulation: Simulation;
  /** By seat. The person's is empty. */
  readonly #bots: (BotRunner | undefined)[];

  constructor(game: Game, rival: { name: string; bot: Bot }, seed: string) {
    const players = distinctNames(["Human", ...Array(game.seats.usual - 1).fill(rival.name)]);
    this.simulation = new Simulation(game, specify(game, { players, seed }));
    this.#bots = players.map((_, seat) =>
      seat === MY_SEAT ? undefined : new BotRunner(rival.bot, this.simulation.start("", seat), console.error),
    );
  }

  /** Whether the person still gets turns. */
  get isMine(): boolean {
    return !this.simulation.result() && this.simulation.standings()[MY_SEAT]!.out === null;
  }

  async play(mine: unknown): Promise<Frame> {
    const { simulation } = this;
    const turns = await Promise.all(
      simulation.standings().map(async ({ out }, seat) => {
        if (out !== null) return { action: null, receipt: { ...UNTIMED, status: "out" } as const };
        return this.#judge(seat === MY_SEAT ? mine : await this.#ask(seat));
      }),
    );
    const [actions, receipts] = [turns.map(({ action }) => action), turns.map(({ receipt }) => receipt)];
    const entry = { round: simulation.round, actions, receipts, digest: "" };
    return frameOf(simulation, { entry, ...simulation.play(entry) });
  }

  async #ask(seat: number): Promise<unknown> {
    const { round, game } = this.simulation;
    const view = this.simulation.view(seat);
    return (await this.#bots[seat]!.answer({ type: "turn", id: round, round, view, ...game.clock })).action;
  }

  #judge(action: unknown): { action: unknown; receipt: Receipt } {
    const checked = checkInput(this.simulation.game.actionSchema.nullable(), action, "action");
    return checked.ok
      ? { action: checked.value, receipt: { ...UNTIMED, status: "ok" } }
      : { action: null, receipt: { ...UNTIMED, status: "invalid", fault: checked.message } };
  }
}
