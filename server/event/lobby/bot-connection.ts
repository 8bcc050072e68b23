import type { Refusal } from "../../../shared/errors.ts";
import { quote } from "../../../shared/input.ts";
import { type MatchMessage, readFromBot, type ToBot } from "../../../shared/protocol/bot.ts";
import type { Call } from "../../../shared/protocol/room.ts";
import type { HostedMatch } from "../../match/host.ts";
import type { Sitting } from "../../match/seats/remote-seat.ts";
import type { Wire } from "../../net/socket-monitor.ts";

const POLICY_CLOSE = 1008;

/** One socket on `/bot`. It carries a JSON bot's matches itself, and calls an SDK bot to each match's room. */
export class Connection {
  readonly wire: Wire;
  wantsDeltas = false;
  #sitting: Sitting | undefined;
  /** A referee counts turns from 1, and ids must not repeat on a connection, so each sitting's go on from the last. */
  #idBase = 0;
  #lastId = 0;

  constructor(wire: Wire) {
    this.wire = wire;
    wire.socket.on("close", () => this.#sitting?.leave());
  }

  send(message: ToBot | Call): void {
    if (this.wire.hasRoom()) this.wire.socket.send(JSON.stringify(message));
  }

  complain(message: string): void {
    this.send({ type: "error", code: "bad-message", message });
  }

  turnAway({ code, message }: Refusal): void {
    this.send({ type: "error", code, message });
    this.wire.socket.close(POLICY_CLOSE, code);
    this.#sitting?.leave();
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
    const { wire } = this;
    const idBase = this.#lastId;
    this.#idBase = idBase;
    this.#sitting = hosted.sit(seat, {
      send: (message) => this.#relay(message, idBase),
      isReading: () => wire.probe(),
      roundTripMs: () => wire.roundTripMs,
    });
  }

  hear(message: object): void {
    const heard = readFromBot(message);
    if (heard && "type" in heard) return this.#sitting?.hear(heard);
    if (!heard) {
      const { type } = message as { type?: unknown };
      const what =
        type === undefined ? "This message has no id" : `A message of type ${quote(type)} is not expected now`;
      return this.complain(`${what}: answer each turn with {"id":…,"action":…}.`);
    }
    if (!(Number.isInteger(heard.id) && heard.id >= 1 && heard.id <= this.#lastId)) {
      const latest = this.#lastId > 0 ? `the latest has id ${this.#lastId}` : "none has been sent yet";
      return this.complain(`No turn has the id ${quote((message as { id: unknown }).id)}; ${latest}.`);
    }
    this.#sitting?.hear({ ...heard, id: heard.id - this.#idBase });
  }

  #relay(message: MatchMessage, idBase: number): void {
    if (message.type !== "turn") return this.send(message);
    this.#lastId = idBase + message.id;
    this.wire.creditTurn();
    this.send({ ...message, id: this.#lastId });
  }
}
