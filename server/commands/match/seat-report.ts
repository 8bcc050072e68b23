import type { Receipt } from "../../../shared/match/journal.ts";
import type { Note } from "../../../shared/match/notes.ts";
import type { FaultCounts } from "../../../shared/match/result.ts";
import { type Fault, lateMessage } from "../../../shared/protocol/bot.ts";
import type { BotSource } from "../../match/bot-source.ts";
import type { SeatAnswer } from "../../match/referee/seat.ts";
import { type Costs, Profile } from "../../sandbox/profile.ts";
import { FaultReporter } from "../local/faults.ts";
import { BudgetTally } from "./budget.ts";
import { formatProfile, profileReportOf } from "./profile.ts";

const NO_PROFILE =
  "--profile is for a TypeScript, JavaScript or Python bot that is given as a file, folder or zip, runs outside the jail, does not crash, and works long enough to be measured";

/** All that the terminal is told of one bot in a match. A house bot's faults are no concern of its reader. */
export class SeatReport {
  readonly #name: string;
  readonly #isHouse: boolean;
  /** Of its costs. */
  readonly #unit: string;
  readonly #faults: FaultReporter;
  readonly #budget = new BudgetTally();
  readonly #profile = new Profile();
  #turns = 0;

  static async open(name: string, bot: BotSource): Promise<SeatReport> {
    const isCounted = bot.kind === "sandboxed" && !bot.isJailed;
    const unit = isCounted ? (await import("../../match/languages.ts")).runtimeOf(bot.code).unit : "ms";
    return new SeatReport(name, bot.kind === "house", unit);
  }

  private constructor(name: string, isHouse: boolean, unit: string) {
    [this.#name, this.#isHouse, this.#unit] = [name, isHouse, unit];
    this.#faults = new FaultReporter(name);
  }

  addTurn(round: number, { status, withheld, budget }: Receipt): void {
    if (status !== "out" && !withheld) this.#turns++;
    if (budget) this.#budget.add(round, budget);
  }

  addNote({ round, log, lateMs }: Note): void {
    if (log) this.#faults.log(log, round);
    if (lateMs) this.#faults.reportLate(lateMessage(round, lateMs));
  }

  addFault(fault: Fault): void {
    if (!this.#isHouse) this.#faults.report(fault);
  }

  /** A turn that was stopped has a fault too, which says the same. */
  addAnswer(answer: SeatAnswer): void {
    if (!answer.stopped) this.#faults.answered(answer);
  }

  addCosts(costs: Costs): void {
    this.#profile.add(costs);
  }

  sumUp(totals: FaultCounts, { profile }: { profile?: boolean }): void {
    if (this.#isHouse) return;
    this.#faults.sumUp(totals);
    if (profile && !this.costs().profile) console.error(`${this.#name} has no profile: ${NO_PROFILE}.`);
  }

  costs() {
    return { budget: this.#budget.report(), profile: profileReportOf(this.#profile.costs, this.#unit, this.#turns) };
  }

  costsInWords(): string[] {
    const { profile } = this.costs();
    const parts = [this.#budget.inWords(this.#name, this.#unit), profile && formatProfile(this.#name, profile)];
    return parts.flatMap((part) => part ?? []);
  }
}
