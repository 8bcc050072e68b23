import { Worker } from "node:worker_threads";
import { messageOf } from "../../../shared/errors.ts";
import type { MatchMessage } from "../../../shared/protocol/bot.ts";
import { pluginFolders } from "../../games/catalog.ts";
import { packagePath } from "../../paths.ts";
import { Seat, type SeatAnswer } from "../referee/seat.ts";

export type ToHouse = { id: number; bot: string; message: MatchMessage };
export type FromHouse = { id: number; answer: SeatAnswer } | { id: number; log: string };

const seats = new Map<number, HouseSeat>();
let lastId = 0;
let thread: Worker | undefined;

function startThread(): Worker {
  const worker = new Worker(packagePath("dist/server/match/seats/house-thread.js"), { argv: pluginFolders() });
  worker.on("message", (reply: FromHouse) => {
    if ("answer" in reply) seats.get(reply.id)?.emit("answer", reply.answer);
    else seats.get(reply.id)?.emit("log", reply.log);
  });
  worker.on("error", (error) => {
    thread = undefined;
    for (const seat of seats.values()) seat.emit("exit", `the house bots' thread failed (${messageOf(error)})`);
  });
  worker.unref();
  return worker;
}

/** A house bot on a server. They all think on one thread of their own, so that they hold up nobody's clock. */
export class HouseSeat extends Seat {
  readonly timed = false;
  readonly #id = ++lastId;
  readonly #bot: string;

  constructor(bot: string) {
    super();
    this.#bot = bot;
    seats.set(this.#id, this);
  }

  send(message: MatchMessage): void {
    thread ??= startThread();
    thread.postMessage({ id: this.#id, bot: this.#bot, message } satisfies ToHouse);
  }

  override async close(): Promise<void> {
    seats.delete(this.#id);
  }
}
