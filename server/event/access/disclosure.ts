import type { MatchView, Role } from "../../../shared/event/views.ts";
import type { MatchResult } from "../../../shared/match/result.ts";
import { seedHashOf } from "../../../shared/match/spec.ts";
import { soleWinner } from "../../../shared/ranks.ts";
import { countedRanks, type MatchRecord } from "../../store/matches.ts";
import type { Director } from "../director.ts";

/** Entrants are the public: their own notes are all that they see beyond it. */
export type Clearance = "public" | "screen" | "organiser";

export const clearanceOf = (role: Role): Clearance => (role === "screen" || role === "organiser" ? role : "public");

/** The one place that decides how much of a match a caller may know. */
export class Disclosure {
  readonly #director: Director;

  constructor(director: Director) {
    this.#director = director;
  }

  status(match: MatchRecord, clearance: Clearance): MatchRecord["status"] {
    return match.unshown && clearance === "public" ? "running" : match.status;
  }

  /** How many rounds may be known, or `null` while even the opening scene may not. */
  rounds(match: MatchRecord, clearance: Clearance): number | null {
    if (match.status === "queued") return null;
    const played = this.#director.records.roundsOf(match);
    const wasPlayedOut = match.result !== undefined && match.result.reason !== "void" && !match.unshown;
    if (clearance !== "public" || match.audience === "live" || wasPlayedOut) return played;
    return match.audience === "delayed" && played >= match.delayRounds ? played - match.delayRounds : null;
  }

  result(match: MatchRecord, clearance: Clearance): MatchResult | null {
    if (this.status(match, clearance) !== "finished") return null;
    const { result } = match;
    const ranks = countedRanks(match);
    const names = this.#director.players.namesOf(match.players);
    return {
      ...result!,
      seed: this.isSealed(match, clearance) ? null : result!.seed,
      ...(result!.players.some(({ rank }, seat) => rank !== ranks[seat]) && { winner: soleWinner(ranks) }),
      ...(match.ranks && { reason: "overturned" }),
      players: result!.players.map((player, seat) => ({
        ...player,
        name: names[seat]!,
        rank: ranks[seat]!,
      })),
    };
  }

  isSealed(match: MatchRecord, clearance: Clearance): boolean {
    return clearance !== "organiser" && (match.unshown === true || this.#director.isSealed(match));
  }

  /** Why there is nothing new to see. */
  pause(match: MatchRecord, clearance: Clearance): string | null {
    const { floor, queue, players, pause } = this.#director;
    const status = this.status(match, clearance);
    if (status === "finished" || status === "void") return null;
    if (status === "running" && match.audience === "screen" && clearance === "public") {
      return "This match is on the projector, and appears here when it has ended.";
    }
    const table = floor.table(match.id);
    if (table) {
      const isAhead = this.rounds(match, clearance) === null;
      return pause ?? table.pause ?? (isAhead ? `This match is shown ${match.delayRounds} rounds behind play.` : null);
    }
    const absent = players.namesOf(queue.absentSeats(match).map((seat) => match.players[seat]!));
    return pause ?? (absent.length > 0 ? `Waiting for ${absent.join(", ")} to connect.` : "Waiting for its turn.");
  }

  view(match: MatchRecord, clearance: Clearance): MatchView {
    const { id, game, purpose, audience, createdAt, tournament, ruling } = match;
    const [result, pause] = [this.result(match, clearance), this.pause(match, clearance)];
    const status = this.status(match, clearance);
    const table = clearance === "organiser" && this.#director.floor.table(id);
    return {
      id,
      game,
      players: this.#director.players.namesOf(match.players),
      status,
      round: this.rounds(match, clearance) ?? 0,
      purpose,
      audience,
      seedHash: seedHashOf(match.seed),
      createdAt,
      ...(tournament && { tournament }),
      ...(pause && { pause }),
      ...(result && { result }),
      ...(ruling && status !== "running" && { ruling }),
      ...(table && { pace: { paused: table.held, tickMs: table.tickMs } }),
    };
  }
}
