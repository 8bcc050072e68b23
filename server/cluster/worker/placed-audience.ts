import type { Feed } from "../../watch/feed.ts";
import { SpectatorRoom } from "../../watch/spectator-room.ts";
import type { FeedCopy, FeedState } from "../protocol.ts";
import { readRounds } from "../streams.ts";
import type { RoomRequest, Stay } from "./stay.ts";

/** A spectator room that `serve` has placed on this worker. It reads its rounds from their stream, and keeps none. */
export class PlacedAudience extends SpectatorRoom {
  #stay!: Stay;

  override onCreate({ current, stay }: RoomRequest): void {
    this.#stay = current.named(stay);
  }

  async show({ match, spec, key, state }: FeedCopy): Promise<void> {
    const stay = this.#stay;
    let onChange = () => {};
    const feed: Feed = {
      match,
      spec,
      rounds: () => state.rounds,
      status: () => state.status,
      pause: () => state.pause,
      result: () => state.result,
      entries: (from, to) => readRounds(stay.presence.redis, key, from, to),
      watch: (listener) => {
        onChange = listener;
        stay.feeds.set(match, feed);
        return () => stay.feeds.delete(match) && stay.tell("closeAudience", stay.id, match);
      },
    };
    await this.presence.subscribe(key, (next: FeedState) => {
      state = next;
      onChange();
    });
    await this.present(feed, stay.catalog.packFor(spec).game).catch(async (error) => {
      await this.disconnect();
      throw error;
    });
  }
}
