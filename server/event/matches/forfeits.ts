import type { MatchRecord } from "../../store/match-record.ts";
import type { Players } from "../players.ts";

/** Any other match is voided instead, as a rating must come from play. */
export const canBeForfeited = ({ purpose }: MatchRecord) => purpose === "tournament" || purpose === "organiser";

/** Whether these forfeits leave nobody anyone to play against. */
export const isWalkover = ({ players }: Pick<MatchRecord, "players">, forfeits: readonly number[]) =>
  forfeits.length > 0 && players.length - forfeits.length < 2;

/** Those that have forfeited already, and those whose entrants have been removed. */
export const seatsGone = (match: MatchRecord, players: Players) =>
  [...new Set([...(match.forfeits ?? []), ...players.removedSeats(match.players)])].sort((a, b) => a - b);
