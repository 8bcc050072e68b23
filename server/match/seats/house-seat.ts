import { Worker } from "node:worker_threads";
import { messageOf } from "../../../shared/errors.ts";
import { GameError } from "../../../shared/games/failure.ts";
import type { MatchMessage } from "../../../shared/protocol/bot.ts";
import type { GamePack } from "../../games/pack.ts";
import type { PluginFiles } from "../../games/plugins/folder.ts";
import { packagePath } from "../../paths.ts";
import { Seat, type SeatAnswer } from "../referee/seat.ts";

/** A built-in game's house bots, or a plug-in's. */
export type HouseBots = { game: string; version: number; plugin: PluginFiles | undefined };

export type ToHouse = { preload: HouseBots } | { id: number; bots: HouseBots; name: string; message: MatchMessage };
export type FromHouse = { id: number } & ({ answer: SeatAnswer } | { log: string } | { failure: string });

const seats = new Map<number, HouseSeat>();
let lastId = 0;
let thread: Worker | undefined;

function startThread(): Worker {
  const worker = new Worker(packagePath("dist/server/match/seats/house-thread.js"), { execArgv: [] });
  worker.on("message", (reply: FromHouse) => {
    const seat = seats.get(reply.id);
    if ("answer" in reply) seat?.emit("answer", reply.answer);
    else if ("log" in reply) seat?.emit("log", reply.log);
    else seat?.emit("fail", new GameError(reply.failure));
  });
  worker.on("error", (error) => {
    thread = undefined;
    for (const seat of seats.values()) seat.emit("exit", `the house bots' thread failed (${messageOf(error)})`);
  });
  worker.unref();
  return worker;
}

function post(request: ToHouse): void {
  thread ??= startThread();
  thread.postMessage(request);
}

const botsOf = ({ game, plugin }: GamePack): HouseBots => ({ game: game.name, version: game.version, plugin });

/** Has the thread read the plug-ins now, so that a later edit does not reach a running event. */
export function preloadHouseBots(packs: readonly GamePack[]): void {
  for (const pack of packs) if (pack.plugin) post({ preload: botsOf(pack) });
}

/** A house bot on a server. They all think on one thread of their own, so that they hold up nobody's clock. */
export class HouseSeat extends Seat {
  readonly timed = false;
  readonly #id = ++lastId;
  readonly #bots: HouseBots;
  readonly #name: string;

  constructor(pack: GamePack, name: string) {
    super();
    this.#bots = botsOf(pack);
    this.#name = name;
    seats.set(this.#id, this);
  }

  send(message: MatchMessage): void {
    post({ id: this.#id, bots: this.#bots, name: this.#name, message });
  }

  override async close(): Promise<void> {
    seats.delete(this.#id);
  }
}
