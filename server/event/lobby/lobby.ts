import { EventEmitter } from "node:events";
import type { Refusal } from "../../../shared/errors.ts";
import type { BotConnection } from "./bot-connection.ts";

/** An entrant's bot for one game. */
export type BotKey = `${number}:${string}`;

export const botKey = (entrant: number, game: string): BotKey => `${entrant}:${game}`;

/** The remote bots that are connected, each by its newest connection. */
export class Lobby extends EventEmitter<{ arrive: [bot: BotKey]; leave: [bot: BotKey] }> {
  readonly #connections = new Map<BotKey, BotConnection>();

  get(bot: BotKey): BotConnection | undefined {
    return this.#connections.get(bot);
  }

  /** Those whose pings are being answered. */
  responsive(): Set<BotKey> {
    return new Set([...this.#connections].filter(([, { monitor }]) => !monitor.isQuiet).map(([bot]) => bot));
  }

  /** Any earlier connection of the bot must have been turned away. */
  enter(bot: BotKey, connection: BotConnection): void {
    this.#connections.set(bot, connection);
    connection.monitor.socket.on("close", () => this.get(bot) === connection && this.#forget(bot));
    this.emit("arrive", bot);
  }

  turnAway(bot: BotKey, refusal: Refusal): void {
    this.get(bot)?.turnAway(refusal);
    this.#forget(bot);
  }

  #forget(bot: BotKey): void {
    if (this.#connections.delete(bot)) this.emit("leave", bot);
  }
}
