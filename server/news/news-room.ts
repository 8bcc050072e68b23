import { Refusal } from "../../shared/errors.ts";
import {
  NEWS_BEAT_MS,
  NEWS_SHAPE,
  type News,
  type NewsAdmission,
  type NewsState,
  stateOf,
} from "../../shared/event/news.ts";
import { mirrorOf } from "../../shared/protocol/mirror.ts";
import type { Steps } from "../../shared/steps.ts";
import { BaseRoom, type Client } from "../net/room.ts";
import { readWhenFree, senderOf } from "../net/room-socket.ts";
import { SharedEncoding } from "../net/shared-encoding.ts";
import { inSlices } from "../net/slices.ts";
import type { NewsSource } from "./source.ts";

const PAGE_LIMIT = 10_000;
/** A patch costs each page some 20 µs, so this rest after one holds a busy room to a tenth of a core. */
const REST_MS_A_PAGE = 0.2;
/** An empty room stays this long, which is more than a reserved seat does. */
const LINGER_MS = 20_000;

const mirror = mirrorOf(NEWS_SHAPE);
const opened = new Map<NewsSource, Promise<NewsRoom>>();

/** Keeps any number of pages up to date with one source. It is made for the first of them, and outlasts the last. */
export class NewsRoom extends BaseRoom {
  #source!: NewsSource;
  #encoding!: SharedEncoding<NewsState>;
  #sent!: { news: News; state: NewsState };
  #isSending = false;
  #wantedAt = performance.now();
  #stop = () => {};
  /** Whom to tell of each arrival, by session. */
  readonly #expected = new Map<string, () => void>();

  /** `joined` hears when the seat is taken. */
  static async reserve(source: NewsSource, joined: () => void): Promise<NewsAdmission<unknown>> {
    if (!opened.has(source)) opened.set(source, NewsRoom.#open(source));
    const room = await opened.get(source)!;
    if (room.clients.length >= PAGE_LIMIT) throw new Refusal("too-many", "Too many pages are open on this server.");
    room.#wantedAt = performance.now();
    const reservation = await room.reserveSeat();
    room.#expected.set(reservation.sessionId, joined);
    setTimeout(() => room.#expected.delete(reservation.sessionId), LINGER_MS).unref();
    return { reservation, state: room.#sent.state };
  }

  static async #open(source: NewsSource): Promise<NewsRoom> {
    let room: NewsRoom | undefined;
    try {
      room = await BaseRoom.create("news", NewsRoom);
      room.#follow(source);
      return room;
    } catch (error) {
      opened.delete(source);
      await room?.disconnect();
      throw error;
    }
  }

  override onJoin({ sessionId }: Client): void {
    this.#expected.get(sessionId)?.();
  }

  override onDispose(): void {
    this.#stop();
  }

  #follow(source: NewsSource): void {
    const unwatch = source.watch(() => this.#publish(this.#sent.state.beat));
    const timer = setInterval(() => this.#beat(), NEWS_BEAT_MS).unref();
    this.#stop = () => {
      this.#stop = () => {};
      opened.delete(source);
      unwatch();
      clearInterval(timer);
    };
    const news = source.read();
    this.#source = source;
    this.#sent = { news, state: stateOf(news, 0, 0) };
    this.#encoding = new SharedEncoding(mirror, this.#sent.state);
    this.#encoding.onFullState = readWhenFree;
    this.useSerializer(this.#encoding);
  }

  #beat(): void {
    if (this.clients.length > 0) this.#wantedAt = performance.now();
    if (performance.now() - this.#wantedAt < LINGER_MS) return void this.#publish(this.#sent.state.beat + 1);
    this.#stop();
    this.disconnect();
  }

  /** Whatever comes while a patch goes out, or in the rest after it, goes into the next. */
  async #publish(beat: number): Promise<void> {
    if (this.#isSending) return;
    this.#isSending = true;
    try {
      do {
        await inSlices(this.#send(beat));
        await new Promise((resolve) => setTimeout(resolve, this.clients.length * REST_MS_A_PAGE).unref());
      } while (opened.has(this.#source) && this.#source.read() !== this.#sent.news);
    } catch (error) {
      this.onUncaughtException(error as Error);
    }
    this.#isSending = false;
  }

  /** Not through `FanOut`, where a patch for thousands of pages would hold up the spectators' rounds. */
  *#send(beat: number): Steps<void> {
    const news = this.#source.read();
    this.#sent = { news, state: stateOf(news, this.clients.length, beat) };
    const sendPatch = senderOf(this.#encoding.patchTo(this.#sent.state));
    // Anyone who joins while this goes out has the patch in their full state already.
    for (const client of this.joinedClients()) {
      sendPatch(client);
      yield;
    }
  }
}
