import { EventEmitter } from "node:events";
import { Refusal } from "../../../shared/errors.ts";
import type { HostedMatch } from "../../match/host.ts";

/** An entrant's bot for one game. */
export type BotKey = `${number}:${string}`;

export const botKey = (entrant: number, game: string): BotKey => `${entrant}:${game}`;

/** What a program is told that was running before a submission. */
export const replacedBy = (version: number, name: string) =>
  new Refusal(
    "replaced",
    `Submitted code has replaced this program: ${name} handed in version ${version}. Start the program again if it should play instead.`,
  );

/** A remote bot, for as long as one connection lasts. */
export interface ConnectedBot {
  readonly roundTripMs: number;
  /** Whether its pings are being answered. */
  readonly isResponsive: boolean;
  takeSeat(match: string, hosted: HostedMatch, seat: number): void;
  turnAway(refusal: Refusal): void;
}

/** The remote bots that are connected, each by its newest connection. */
export class Lobby extends EventEmitter<{ arrive: [bot: BotKey]; leave: [bot: BotKey] }> {
  readonly #connections = new Map<BotKey, ConnectedBot>();

  get(bot: BotKey): ConnectedBot | undefined {
    return this.#connections.get(bot);
  }

  responsive(): Set<BotKey> {
    return new Set([...this.#connections].filter(([, { isResponsive }]) => isResponsive).map(([bot]) => bot));
  }

  /** Any earlier connection of the bot must have been turned away. */
  enter(bot: BotKey, connection: ConnectedBot): void {
    this.#connections.set(bot, connection);
    this.emit("arrive", bot);
  }

  leave(bot: BotKey, connection: ConnectedBot): void {
    if (this.get(bot) === connection) this.#forget(bot);
  }

  turnAway(bot: BotKey, refusal: Refusal): void {
    this.get(bot)?.turnAway(refusal);
    this.#forget(bot);
  }

  #forget(bot: BotKey): void {
    if (this.#connections.delete(bot)) this.emit("leave", bot);
  }
}
