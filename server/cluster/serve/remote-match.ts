import { matchMaker } from "@colyseus/core";
import { messageOf } from "../../../shared/errors.ts";
import type { MatchResult } from "../../../shared/match/result.ts";
import type { FromBot } from "../../../shared/protocol/bot.ts";
import type { Invitation } from "../../../shared/protocol/room.ts";
import type { HostedMatch, MatchPace, MatchRecorder } from "../../match/host.ts";
import type { Needs } from "../../match/needs.ts";
import type { BotChannel, SeatHandle } from "../../match/seats/remote-seat.ts";
import { TimedChannel } from "../bot-relay.ts";
import { CALL_MS, type Message, type Orders, type Reports } from "../protocol.ts";

/** The way to one placement: the id of its room, once the match is open there, and how to publish an order. */
export type Route = { roomId: Promise<unknown>; publish(order: Message<Orders>): Promise<void>; onClose(): void };

/** A match on a worker, as the director has it. */
export class RemoteMatch implements HostedMatch {
  readonly isOnWorker = true;
  readonly needs: Needs;
  readonly reports: Reports;
  readonly #recorder: MatchRecorder;
  readonly #route: Route;
  readonly #channels = new Map<number, TimedChannel>();
  /** Orders leave in the order in which they were given, and none before the room is there. */
  #lastOrder: Promise<unknown>;
  #lastChannel = 0;
  #told: MatchResult | undefined;
  #isReleased = false;

  constructor(needs: Needs, recorder: MatchRecorder, route: Route) {
    this.needs = needs;
    this.#recorder = recorder;
    this.#route = route;
    this.#lastOrder = route.roomId;
    const channels = this.#channels;
    this.reports = {
      ...recorder,
      record: (report) => this.#save(async () => recorder.record(report)),
      finish: (result) => this.#save(() => this.#finish(result)),
      release: () => this.#release(),
      close: (notes) => {
        route.onClose();
        recorder.close(notes);
      },
      send: (id, message) => channels.get(id)?.send(message),
      check: async (id) => this.#order("checked", id, (await channels.get(id)?.check()) ?? null),
    };
  }

  begin = () => this.#order("begin");
  setPace = (pace: MatchPace) => this.#order("setPace", pace);
  step = () => this.#order("step");
  callOff = (result?: MatchResult) => this.#order("callOff", result);
  expel = (seat: number) => this.#order("expel", seat);

  async invite(seat: number): Promise<Invitation> {
    const ask = async () =>
      matchMaker.remoteRoomCall(`${await this.#route.roomId}`, "inviteTo" as never, [seat], CALL_MS);
    // `begin` waits for it, or a match that fails at once would not wait to tell the bot.
    const invitation = this.#lastOrder.then(ask) as Promise<Invitation>;
    this.#lastOrder = invitation.catch(() => {});
    await invitation;
    if (this.#isReleased) throw new Error("The match is over.");
    return invitation;
  }

  sit(seat: number, channel: BotChannel): SeatHandle {
    const id = ++this.#lastChannel;
    if (!this.#isReleased) this.#channels.set(id, new TimedChannel(channel));
    this.#order("sit", id, seat, channel.roundTripMs());
    return {
      hear: (message) => this.#pass(id, message),
      leave: () => {
        this.#channels.get(id)?.close();
        if (this.#channels.delete(id)) this.#order("leave", id);
      },
    };
  }

  lose(): void {
    this.#release();
    this.#recorder.lose();
  }

  async #finish(result: MatchResult): Promise<void> {
    this.#told = await this.#recorder.finish(result);
  }

  #release(): void {
    this.#isReleased = true;
    for (const channel of this.#channels.values()) {
      // The worker may have died between reporting the result and telling the bots.
      if (this.#told) channel.send({ type: "end", result: this.#told });
      channel.close();
    }
    this.#channels.clear();
    this.#recorder.release();
  }

  #save(save: () => Promise<void>): Promise<void> {
    return save().then(
      () => this.#order("saved", { told: this.#told }),
      (error) => this.#order("saved", { error: messageOf(error) }),
    );
  }

  #order(...order: Message<Orders>): void {
    this.#lastOrder = this.#lastOrder.then(() => void this.#route.publish(order));
  }

  #pass(id: number, message: FromBot): void {
    const timing = this.#channels.get(id)?.timing();
    if (!timing) return;
    const { publish } = this.#route;
    // If it is nested too deeply to be written out again, it is invalid without its action, as it would be here.
    const withoutAction = () => void ("id" in message && publish(["hear", id, { id: message.id }, timing]));
    this.#lastOrder = this.#lastOrder.then(() => void publish(["hear", id, message, timing]).catch(withoutAction));
  }
}
