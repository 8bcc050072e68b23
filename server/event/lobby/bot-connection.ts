import type { Refusal } from "../../../shared/errors.ts";
import { quote } from "../../../shared/input.ts";
import { AnswerIds } from "../../../shared/protocol/answer-ids.ts";
import { type MatchMessage, readFromBot, type ToBot } from "../../../shared/protocol/bot.ts";
import type { Call } from "../../../shared/protocol/room.ts";
import type { HostedMatch } from "../../match/host.ts";
import type { SeatHandle } from "../../match/seats/remote-seat.ts";
import type { SocketMonitor } from "../../net/socket-monitor.ts";
import type { ConnectedBot } from "./lobby.ts";
import { TurnWriter } from "./turn-writer.ts";

const POLICY_CLOSE = 1008;

/** One socket on `/bot`. It carries a JSON bot's matches itself, and calls an SDK bot to each match's room. */
export class BotConnection implements ConnectedBot {
  readonly monitor: SocketMonitor;
  wantsDeltas = false;
  #handle: SeatHandle | undefined;
  /** A referee counts turns from 1, and ids must not repeat on a connection, so each seating's go on from the last. */
  #idBase = 0;
  readonly #ids = new AnswerIds();

  constructor(monitor: SocketMonitor) {
    this.monitor = monitor;
    monitor.socket.on("close", () => this.#handle?.leave());
  }

  get roundTripMs(): number {
    return this.monitor.roundTripMs;
  }

  get isResponsive(): boolean {
    return !this.monitor.isQuiet;
  }

  send(message: ToBot | Call): void {
    this.#write(JSON.stringify(message));
  }

  complain(message: string): void {
    this.send({ type: "error", code: "bad-message", message });
  }

  turnAway({ code, message }: Refusal): void {
    this.send({ type: "error", code, message });
    this.monitor.socket.close(POLICY_CLOSE, code);
    this.#handle?.leave();
  }

  takeSeat(match: string, hosted: HostedMatch, seat: number): void {
    if (this.wantsDeltas) {
      // An invitation fails only if the match has ended or moved, and then another call follows.
      hosted.invite(seat).then(
        (invitation) => this.send({ type: "call", match, ...invitation }),
        () => {},
      );
      return;
    }
    const { monitor } = this;
    const idBase = this.#ids.latest;
    this.#idBase = idBase;
    const writer = new TurnWriter();
    this.#handle = hosted.sit(seat, {
      send: (message) => this.#relay(message, idBase, writer),
      isReading: () => monitor.probe(),
      roundTripMs: () => monitor.roundTripMs,
    });
  }

  hear(message: object): void {
    const heard = readFromBot(message);
    if (heard && "type" in heard) return this.#handle?.hear(heard);
    const { type, id } = message as { type?: unknown; id?: unknown };
    const why =
      heard || type === undefined
        ? this.#ids.mistakeIn(id)
        : `A message of type ${quote(type)} is not expected now: answer each turn with {"id":…,"action":…}.`;
    if (why === undefined) return this.#handle?.hear({ ...heard, id: Number(id) - this.#idBase });
    // A second answer to a turn is no error, but may explain a miss.
    if (this.#ids.has(id)) this.#handle?.hear({ type: "mistake", why });
    else this.hearMistake(why);
  }

  /** The bot is told at once, and again in the fault if it then misses its turn. */
  hearMistake(why: string): void {
    this.complain(why);
    this.#handle?.hear({ type: "mistake", why });
  }

  #relay(message: MatchMessage, idBase: number, writer: TurnWriter): void {
    if (message.type === "start") writer.start(message);
    if (message.type !== "turn") return this.send(message);
    const turn = { ...message, id: idBase + message.id };
    this.#ids.sent(turn);
    this.monitor.creditTurn();
    this.#write(writer.write(turn));
  }

  #write(json: string): void {
    if (this.monitor.hasRoom()) this.monitor.socket.send(json);
  }
}
