import type { Receipt } from "../../../shared/match/journal.ts";
import type { Judged } from "../../../shared/match/judge.ts";
import { judge } from "../../../shared/match/judge.ts";
import type { MatchResult } from "../../../shared/match/result.ts";
import { Simulation } from "../../../shared/match/simulation.ts";
import type { Replay } from "../../../shared/replay/file.ts";
import { checkEnding } from "../../match/referee/overrun.ts";
import { Agent } from "./agent.ts";
import { type Opponent, openOpponent, untimed } from "./opponents.ts";
import type { Task } from "./task.ts";

/** One match, which waits for Python whenever an agent has a turn. */
export class Episode {
  readonly agents: Agent[] = [];
  result: MatchResult | null = null;
  readonly #task: Task;
  readonly #simulation: Simulation;
  readonly #roundLimit: number;
  /** By seat. */
  #opponents: (Opponent | null)[] = [];
  #toMove: number[] = [];
  /** Seat after seat, round after round. A journal's entries and digests cost as much as the rules, so a replay makes them. */
  readonly #actions: unknown[] = [];
  readonly #receipts: Receipt[] = [];
  readonly #answered: Receipt;
  readonly #noTurn: Receipt;

  /** Resolves at the first turn of an agent. */
  static async begin(task: Task, seed: string): Promise<Episode> {
    const { bots, players } = task.lineUp(seed);
    const simulation = new Simulation(task.pack.refereed, { ...task.spec, seed, players });
    const episode = new Episode(task, simulation);
    for (const [seat, bot] of bots.entries()) if (!bot) episode.agents.push(new Agent(simulation, seat));
    episode.#opponents = await Promise.all(
      bots.map((bot, seat) => bot && openOpponent(task, bot, simulation.start("local", seat))),
    );
    episode.#review();
    if (!episode.#waits()) await episode.step([]);
    return episode;
  }

  private constructor(task: Task, simulation: Simulation) {
    this.#task = task;
    this.#simulation = simulation;
    this.#roundLimit = simulation.roundLimit();
    [this.#answered, this.#noTurn] = [untimed(task, "ok"), untimed(task, "out")];
  }

  get round(): number {
    return this.#simulation.round;
  }

  /** Plays the agents' actions, and then on until one of them has a turn or the match is over. */
  async step(given: unknown[]): Promise<void> {
    for (const agent of this.agents) agent.fault = undefined;
    while (!this.result) {
      const turns: Judged[] = [];
      for (const [index, agent] of this.agents.entries()) {
        if (agent.hasTurn) turns[agent.seat] = this.#judgeAgent(agent, given[index] ?? null);
      }
      for (const seat of this.#toMove) {
        const taken = this.#opponents[seat]?.take(this.round, this.#simulation.view(seat));
        if (taken) turns[seat] = judge(this.#task.pack.refereed, await taken);
      }
      this.#play(turns);
      this.#review();
      if (this.#waits()) return;
    }
    await this.close();
  }

  /** Ends the opponents, whether or not the match is over. */
  async close(): Promise<void> {
    const opponents = this.#opponents.splice(0);
    await Promise.all(opponents.map((opponent) => opponent?.dismiss?.(this.result ?? this.#simulation.voidResult())));
  }

  /** The match must be over. */
  replay(): Replay {
    const { game, spec } = this.#simulation;
    const again = new Simulation(game, spec);
    const seats = spec.players.length;
    const journal = Array.from({ length: this.round }, (_, round) => {
      const [from, to] = [round * seats, (round + 1) * seats];
      const answers = { actions: this.#actions.slice(from, to), receipts: this.#receipts.slice(from, to) };
      again.play(answers);
      return { round, ...answers, digest: again.digest() };
    });
    return { spec, journal, result: this.result! };
  }

  #waits(): boolean {
    return this.agents.some(({ hasTurn }) => hasTurn);
  }

  #judgeAgent({ view }: Agent, action: unknown): Judged {
    const { arrays, pack } = this.#task;
    const receipt = this.#answered;
    if (arrays && typeof action === "number") return { action: arrays.actionAt(action, view), receipt };
    return judge(pack.refereed, { receipt, answer: { action } });
  }

  #play(turns: Judged[]): void {
    const answers = {
      actions: this.#opponents.map((_, seat) => turns[seat]?.action ?? null),
      receipts: this.#opponents.map((_, seat) => turns[seat]?.receipt ?? this.#noTurn),
    };
    const { faults } = this.#simulation.play(answers);
    this.#actions.push(...answers.actions);
    this.#receipts.push(...answers.receipts);
    for (const agent of this.agents) agent.fault ??= faults[agent.seat]?.message;
    for (const [seat, fault] of faults.entries()) if (fault) this.#opponents[seat]?.tell?.(fault);
  }

  #review(): void {
    const simulation = this.#simulation;
    this.result = simulation.result();
    if (!this.result) checkEnding(this.round, this.#roundLimit);
    this.#toMove = this.result ? [] : simulation.toMove();
    const standings = simulation.standings();
    for (const agent of this.agents) agent.follow(simulation, standings, this.#toMove, this.result);
  }
}
