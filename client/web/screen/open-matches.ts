import { messageOf } from "../../../shared/errors.ts";
import type { MatchView } from "../../../shared/event/views.ts";
import { Observable } from "../app/observable.ts";
import type { MatchSource } from "../player/match-source.ts";
import { openMatch } from "../sources/match.ts";
import { type Outlook, outlookOf } from "./outlook.ts";

/** With neither, it is still being opened. */
export type Opened = { source?: MatchSource; failure?: string };

/** The matches that the projector follows. They outlast what shows them, so that one goes between wall and screen at once. */
export class OpenMatches extends Observable {
  readonly #byId = new Map<string, Opened & { stop: AbortController }>();

  get(id: string): Opened {
    return this.#byId.get(id) ?? {};
  }

  /** Opens these, and closes all others. */
  keep(ids: readonly string[]): void {
    for (const [id, { stop }] of this.#byId) if (!ids.includes(id) && this.#byId.delete(id)) stop.abort();
    for (const id of ids) if (!this.#byId.has(id)) this.#open(id);
  }

  /** A name that the organiser has changed may be one that must not stay on the screen. */
  rename(matches: readonly MatchView[]): void {
    for (const { id, players } of matches) {
      const buffer = this.get(id).source?.buffer;
      if (buffer?.header.players.some((name, seat) => name !== players[seat])) {
        buffer.update({ header: { ...buffer.header, players } });
      }
    }
  }

  outlooks(): Map<string, Outlook | undefined> {
    return new Map([...this.#byId].map(([id, { source }]) => [id, source && outlookOf(source.buffer)]));
  }

  async #open(id: string): Promise<void> {
    const opened: Opened & { stop: AbortController } = { stop: new AbortController() };
    this.#byId.set(id, opened);
    try {
      opened.source = await openMatch(id, opened.stop.signal);
    } catch (error) {
      opened.failure = messageOf(error);
    }
    this.changed();
  }
}
