import { sizeOf } from "../../../shared/json.ts";
import { JOURNAL_LIMIT } from "../../../shared/match/journal.ts";
import type { Judged } from "../../../shared/match/judge.ts";

/** At most, in UTF-8. A fault quotes whatever the bot sent. */
const BYTES_A_CHARACTER = 3;

/** As `toLocaleString("en")`, which would cost every process 20 ms to load. */
const grouped = (count: number) => String(count).replace(/\B(?=(\d{3})+$)/g, ",");

/** One seat's share of the journal, so that no bot can make a replay too large to open. */
export class JournalQuota {
  readonly #fullFault: string;
  /** A replay holds each wording only once. */
  readonly #faults = new Set<string>();
  #room: number;

  constructor(seats: number) {
    this.#room = Math.floor(JOURNAL_LIMIT / seats);
    this.#fullFault = `the bot has used up its ${grouped(this.#room)} characters of actions for this match.`;
    this.#faults.add(this.#fullFault);
  }

  /** The turn as it is, or if there is no room for it, an idle one. */
  admit(turn: Judged): Judged {
    const { action, receipt } = turn;
    const { status, fault } = receipt;
    const isNewFault = fault !== undefined && !this.#faults.has(fault);
    const size = action !== null ? sizeOf(action) : isNewFault ? BYTES_A_CHARACTER * sizeOf(receipt) : 0;
    if (size > this.#room) {
      return {
        action: null,
        receipt: { ...receipt, status: status === "ok" ? "invalid" : status, fault: this.#fullFault },
      };
    }
    this.#room -= size;
    if (isNewFault) this.#faults.add(fault);
    return turn;
  }
}
