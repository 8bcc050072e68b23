import type { MatchResult } from "../../../shared/match/result.ts";
import type { Invitation } from "../../../shared/protocol/room.ts";
import type { SeatSpec } from "../../match/host.ts";
import type { LocalMatch } from "../../match/local-match.ts";
import { MatchRoom } from "../../match/match-room.ts";
import { RelayedChannel } from "../bot-relay.ts";
import { deliver, type Message, type Orders, type Placement, type Reports, topicOf } from "../protocol.ts";
import { addReport, readRounds } from "../streams.ts";
import type { RoomRequest, Stay } from "./stay.ts";

/** The room of a match that `serve` has placed on this worker. It hosts the match, and seats its SDK bots. */
export class PlacedMatch extends MatchRoom {
  #stay!: Stay;
  #placement!: number;
  #match!: LocalMatch;
  #onSaved: Orders["saved"] = () => {};

  override onCreate({ current, stay }: RoomRequest): void {
    this.#stay = current.named(stay);
  }

  async load({ number, seats, journal, ...assignment }: Placement): Promise<void> {
    const { id, code, signal, presence, host } = this.#stay;
    this.#placement = number;
    const restored = code.restore<SeatSpec>(seats);
    const entries = journal && (await readRounds(presence.redis, journal.key, 0, journal.length));
    signal.throwIfAborted();
    const abandon = () => {
      this.#match.abandon();
      this.#onSaved({});
    };
    this.#match = host(
      { ...assignment, seats: restored, journal: entries },
      {
        record: async (report) => void (await this.#save("record", report)),
        finish: async (result) => (await this.#save("finish", result)) ?? { ...result, seed: null },
        fail: (message) => this.#report("fail", message),
        suspend: (message) => this.#report("suspend", message),
        release: () => this.#report("release"),
        close: (notes) => {
          this.#report("close", notes);
          signal.removeEventListener("abort", abandon);
          this.close();
        },
      },
      async (game) => this.prepareFor(game),
    );
    signal.addEventListener("abort", abandon);
    const orders = this.#orders(this.#match);
    await this.presence.subscribe(topicOf(id, number), (order: Message<Orders>) => deliver(orders, order));
  }

  inviteTo(seat: number): Promise<Invitation> {
    return this.#match.invite(seat);
  }

  #orders(match: LocalMatch): Orders {
    const channels = new Map<number, RelayedChannel>();
    return {
      begin: () => match.begin(),
      setPace: (pace) => match.setPace(pace),
      step: () => match.step(),
      callOff: (result) => match.callOff(result ?? undefined),
      expel: (seat) => match.expel(seat),
      saved: (outcome) => this.#onSaved(outcome),
      sit: (id, seat, roundTripMs) =>
        channels.set(id, new RelayedChannel(id, roundTripMs, this.#report, (channel) => match.sit(seat, channel))),
      hear: (id, message, timing) => channels.get(id)?.hear(message, timing),
      checked: (id, checked) => channels.get(id)?.checked(checked),
      leave: (id) => {
        channels.get(id)?.handle.leave();
        channels.delete(id);
      },
    };
  }

  /** Resolves once it is in the store, or once the match is abandoned. */
  #save(...report: Message<Pick<Reports, "record" | "finish">>): Promise<MatchResult | undefined> {
    return new Promise((resolve, reject) => {
      if (this.#stay.signal.aborted) return resolve(undefined);
      this.#onSaved = ({ told, error }) => (error === undefined ? resolve(told) : reject(new Error(error)));
      this.#report(...report);
    });
  }

  readonly #report = (...report: Message<Reports>): void => {
    const stay = this.#stay;
    if (stay.signal.aborted) return;
    addReport(stay.presence.redis, [stay.id, this.#placement, report]).catch(() => stay.abort());
  };
}
