import type { ConnectionEvent } from "../../../client/sdk/remote/stay-connected.ts";
import { linkTo } from "../../../shared/event/links.ts";
import type { Answer } from "../../../shared/protocol/bot.ts";
import { FaultReporter } from "../local/faults.ts";
import { formatResult } from "../local/report.ts";
import { dueTimeInWords } from "../submit/due-time.ts";

/** `name` is the one that was asked for, and `isHouse` says whether a house bot plays under it. */
type Entered = { name: string; game: string; isHouse: boolean; houseNames: readonly string[] };

/** What `connect` prints as its bot plays. */
export class Terminal {
  readonly #entered: Entered;
  #server: string | undefined;
  #match: { id: string; seat: number } | undefined;
  #faults: FaultReporter;
  #unprinted = "";

  constructor(entered: Entered) {
    this.#entered = entered;
    this.#faults = new FaultReporter(entered.name);
  }

  /** Lines that come together are passed on together, as only the later ones tell whether a trace is a cause's. */
  log(text: string): void {
    if (!this.#unprinted) queueMicrotask(() => this.#printLog());
    this.#unprinted += text;
  }

  answer(answer: Answer): void {
    this.#printLog();
    this.#faults.answered(answer);
  }

  tell(news: ConnectionEvent): void {
    const { name, game, isHouse, houseNames } = this.#entered;
    switch (news.type) {
      case "welcome":
        if (this.#server) return console.error("Connected again.");
        this.#server = news.server;
        dueTimeInWords(news.server, game, news.token).then((due) => due && console.error(due));
        return console.error(
          `Connected as ${news.name}. Sign your browser in, to see its debug output: ${linkTo(news.server, news.token)}`,
        );
      case "trouble":
        return console.error(news.message);
      case "start":
        if (news.match !== this.#match?.id) this.#faults = new FaultReporter(name);
        this.#match = { id: news.match, seat: news.seat };
        return console.error(
          `${news.resumed ? "Back in" : "Playing"} ${news.players.join(" v ")}: ${this.#server}/#/matches/${news.match}`,
        );
      case "fault":
        // A house bot that is late has a slow machine or network, which its user can mend.
        return isHouse && news.kind !== "late" ? undefined : this.#faults.report(news);
      case "late":
        return this.#faults.reportLate(news);
      case "end": {
        const { reason, players } = news.result;
        if (reason === "void") return console.error("That match was called off.");
        const own = this.#match && players[this.#match.seat];
        if (own && !isHouse) this.#faults.sumUp(own.faults);
        return console.log(
          formatResult(news.result, (seat) => players[seat] !== own && houseNames.includes(players[seat]!.name)),
        );
      }
    }
  }

  #printLog(): void {
    if (this.#unprinted) this.#faults.log(this.#unprinted);
    this.#unprinted = "";
  }
}
