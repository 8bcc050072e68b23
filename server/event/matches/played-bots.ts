import type { SeatBot } from "../../../shared/event/views.ts";
import { hashOf } from "../../../shared/hash.ts";
import type { MatchRecord } from "../../store/match-record.ts";
import type { Store } from "../../store/store.ts";
import type { Players } from "../players.ts";

/** Which of its owner's bots has each seat of a match. */
export class PlayedBots {
  readonly #store: Store;
  readonly #players: Players;
  /** These two are by submission. A version never changes, and is never erased. */
  readonly #versions = new Map<number, SeatBot>();
  readonly #fingerprints = new Map<number, string>();

  constructor(store: Store, players: Players) {
    this.#store = store;
    this.#players = players;
  }

  /** By seat. */
  of(match: MatchRecord): SeatBot[] {
    const standIns = match.status === "queued" ? this.standInsFor(match) : match.standIns;
    return match.players.map((player, seat) => {
      const standIn = standIns?.[seat];
      if (standIn) return { kind: standIn };
      if (player.kind === "trial") return { kind: "draft" };
      return "submission" in player ? this.#version(player.submission) : { kind: player.kind };
    });
  }

  /** By seat, a word that differs where the bot does. Two versions with the same files have the same. */
  codesOf({ players, standIns }: MatchRecord): string[] {
    return players.map(
      (player, seat) =>
        standIns?.[seat] ?? ("submission" in player ? this.#fingerprint(player.submission) : player.kind),
    );
  }

  /** If it started now. The organiser's copies come and go with a restart, whoever the match was made for. */
  standInsFor(match: MatchRecord): MatchRecord["standIns"] {
    const standIns = match.players.flatMap((player, seat) => {
      const taken = this.#players.seatKind(player, match);
      if (player.kind === "house" || taken.kind === "empty" || "submission" in taken) return [];
      const kind = taken.kind === "remote" ? "remote" : "hosted";
      return kind === player.kind ? [] : [[seat, kind] as const];
    });
    return standIns.length > 0 ? Object.fromEntries(standIns) : undefined;
  }

  #fingerprint(submission: number): string {
    if (!this.#fingerprints.has(submission)) {
      this.#fingerprints.set(submission, hashOf(this.#store.submissions.listingOf(submission)).slice(0, 12));
    }
    return this.#fingerprints.get(submission)!;
  }

  #version(submission: number): SeatBot {
    if (!this.#versions.has(submission)) {
      this.#versions.set(submission, { kind: "submitted", version: this.#store.submissions.versionOf(submission) });
    }
    return this.#versions.get(submission)!;
  }
}
