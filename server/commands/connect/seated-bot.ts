import type { BotListener } from "../../../client/sdk/process/bot-process.ts";
import type { RunningBot } from "../../../client/sdk/remote/seat-keeper.ts";
import { messageOf } from "../../../shared/errors.ts";
import type { MatchMessage, Turn } from "../../../shared/protocol/bot.ts";
import type { Seat } from "../../match/referee/seat.ts";

/** A seat as a remote bot. The server does not wait for it, so of the turns that come meanwhile it gets the latest. */
export class SeatedBot implements RunningBot {
  readonly #seat: Seat;
  readonly #ready: Promise<void>;
  #isBusy = false;
  #waiting: Turn | undefined;

  constructor(seat: Seat, listener: BotListener) {
    this.#seat = seat;
    this.#ready = seat.ready().catch((error) => listener.exit(messageOf(error)));
    seat.on("log", (text) => listener.log(text));
    seat.on("mistake", listener.mistake);
    seat.on("exit", listener.exit);
    seat.on("fail", ({ message }) => listener.exit(`its sandbox failed: ${message}`));
    seat.on("answer", ({ stopped, budget, ...answer }) => {
      seat.setClock(false);
      if (stopped) listener.log(`${stopped}\n`);
      listener.answer(stopped ? { ...answer, action: null } : answer);
      const turn = this.#waiting;
      [this.#isBusy, this.#waiting] = [false, undefined];
      if (turn) this.send(turn);
    });
  }

  send(message: MatchMessage): void {
    if (message.type === "turn" && this.#isBusy) this.#waiting = message;
    else {
      this.#isBusy ||= message.type === "turn";
      this.#seat.send(message);
      if (message.type === "turn") void this.#ready.then(() => this.#seat.setClock(true));
    }
  }

  close(): Promise<void> {
    return this.#seat.close();
  }
}
