import type { MatchView, Role } from "../../../shared/event/views.ts";
import { isPlayedOut, type MatchResult } from "../../../shared/match/result.ts";
import { seedHashOf } from "../../../shared/match/spec.ts";
import { soleWinner } from "../../../shared/ranks.ts";
import { countedForfeits, countedRanks, type MatchRecord } from "../../store/match-record.ts";
import type { Store } from "../../store/store.ts";
import type { ChallengeQueue } from "../challenges/challenge-queue.ts";
import { isSeedSealed } from "../matches/endings.ts";
import type { Matches } from "../matches/matches.ts";
import type { Pauses } from "../matches/pauses.ts";
import type { PlayedBots } from "../matches/played-bots.ts";
import type { RunningMatches } from "../matches/running-matches.ts";
import type { Players } from "../players.ts";
import type { Projector } from "../projector/projector.ts";
import { allowedRulings } from "../rulings/allowed.ts";
import { LOST_ITS_PLACE, type Tournaments } from "../tournaments/tournaments.ts";
import type { Caller } from "./authenticator.ts";

/** Entrants are the public: their own notes and turns are all that they see beyond it. */
type Clearance = "public" | "screen" | "organiser";

export const clearanceOf = (role: Role): Clearance => (role === "screen" || role === "organiser" ? role : "public");

type Parts = {
  store: Store;
  players: Players;
  playedBots: PlayedBots;
  matches: Matches;
  tournaments: Tournaments;
  pauses: Pauses;
  projector: Projector;
  running: RunningMatches;
  challengeQueue: ChallengeQueue;
};

/** The one place that decides how much of a match a caller may know. */
export class Disclosure {
  readonly #parts: Parts;

  constructor(parts: Parts) {
    this.#parts = parts;
  }

  status(match: MatchRecord, clearance: Clearance): MatchRecord["status"] {
    return match.unshown && clearance === "public" ? "running" : match.status;
  }

  /** How many rounds may be known, or `null` while even the opening scene may not. */
  rounds(match: MatchRecord, clearance: Clearance): number | null {
    if (match.status === "queued") return null;
    const played = this.#parts.matches.roundsOf(match);
    const wasPlayedOut = match.result !== undefined && match.result.reason !== "void" && !match.unshown;
    if (clearance !== "public" || match.audience === "live" || wasPlayedOut) return played;
    return match.audience === "delayed" && played >= match.delayRounds ? played - match.delayRounds : null;
  }

  result(match: MatchRecord, clearance: Clearance): MatchResult | null {
    if (this.status(match, clearance) !== "finished") return null;
    const { result } = match;
    const [ranks, forfeits] = [countedRanks(match), countedForfeits(match)];
    const names = this.#parts.players.namesOf(match.players);
    return {
      ...result!,
      seed: this.isSealed(match, clearance) ? null : result!.seed,
      ...(result!.players.some(({ rank }, seat) => rank !== ranks[seat]) && { winner: soleWinner(ranks) }),
      ...(match.ranks && { reason: "overturned" }),
      players: result!.players.map((player, seat) => ({
        ...player,
        name: names[seat]!,
        rank: ranks[seat]!,
        ...(forfeits.includes(seat) && { forfeited: true as const }),
      })),
    };
  }

  /** The seats whose notes, views and actions may be read: the caller's own, or for the organiser all. */
  privateSeats({ players }: MatchRecord, caller: Caller): number[] {
    return players.flatMap((player, seat) => {
      const isOwn = caller.role === "entrant" && "entrant" in player && player.entrant === caller.entrant.id;
      return isOwn || caller.role === "organiser" ? seat : [];
    });
  }

  isSealed(match: MatchRecord, clearance: Clearance): boolean {
    return clearance !== "organiser" && (match.unshown === true || isSeedSealed(this.#parts, match));
  }

  /** Its map's name, or `null` for none. That is known as its replay is, and so is `undefined` until there is one to have. */
  map(match: MatchRecord, clearance: Clearance): string | null | undefined {
    const hasReplay = this.status(match, clearance) === "finished" && isPlayedOut(match.result!);
    return hasReplay && !this.isSealed(match, clearance) ? this.#parts.store.matches.mapNameOf(match) : undefined;
  }

  /** Why there is nothing new to see. */
  pause(match: MatchRecord, clearance: Clearance): string | null {
    const { players, matches, pauses, projector, running } = this.#parts;
    const pause = pauses.ofEvent();
    const status = this.status(match, clearance);
    if (status === "finished" || status === "void") return null;
    const obstacle = matches.obstacleOf(match);
    if (obstacle) return obstacle;
    if (status === "running" && match.audience === "screen" && clearance === "public") {
      return "This match is on the projector, and appears here when it has ended.";
    }
    const inPlay = running.get(match.id);
    if (inPlay) {
      const isAhead = this.rounds(match, clearance) === null;
      return pause ?? inPlay.pause ?? (isAhead ? `This match is shown ${match.delayRounds} rounds behind play.` : null);
    }
    if (projector.isCalled(match.id)) return pause ?? "This match is about to start on the projector.";
    const absent = players.namesOf(match.players.filter((player) => players.isAwaited(player, match)));
    return (
      pause ??
      (match.pace?.paused ? pauses.ofMatch(match) : null) ??
      this.#parts.challengeQueue.holdUps.why(match.id) ??
      (absent.length > 0 ? `Waiting for ${absent.join(", ")} to connect.` : "Waiting for its turn.")
    );
  }

  view(match: MatchRecord, clearance: Clearance): MatchView {
    const { id, game, purpose, audience, createdAt, tournament, challenge } = match;
    const { matches, tournaments } = this.#parts;
    const ruling = match.setAside ? LOST_ITS_PLACE : match.ruling;
    const [result, pause] = [this.result(match, clearance), this.pause(match, clearance)];
    const status = this.status(match, clearance);
    const hasPace = clearance === "organiser" && status === "running" && !matches.obstacleOf(match);
    return {
      id,
      game,
      players: this.#parts.players.namesOf(match.players),
      bots: this.#parts.playedBots.of(match),
      status,
      round: this.rounds(match, clearance) ?? 0,
      purpose,
      audience,
      seedHash: seedHashOf(match.seed),
      createdAt,
      ...(tournament && { tournament, place: tournaments.find(tournament).placeOf(match) }),
      ...(challenge && { challenge: { seat: challenge.seat, ...(challenge.boss && { boss: challenge.boss }) } }),
      ...(pause && { pause }),
      ...(result && { result }),
      ...(ruling && status !== "running" && { ruling }),
      ...(hasPace && { pace: matches.paceOf(match) }),
      ...(clearance === "organiser" && { rulings: allowedRulings(this.#parts, match) }),
    };
  }
}
