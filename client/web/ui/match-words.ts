import type { MatchPlace, MatchView, SeatBot } from "../../../shared/event/views.ts";
import type { MatchResult } from "../../../shared/match/result.ts";
import { isolated, someOf } from "./format.ts";

/** Such as "Semi-finals, match 2". */
export const stageWords = ({ stage, match, playOff }: Omit<MatchPlace, "tournament">) =>
  `${stage}, ${playOff ? "play-off" : `match ${match}`}`;

/** What a match is played for: its tournament, stage and number, or else its purpose. */
export function occasionOf({ place, purpose, challenge }: Pick<MatchView, "place" | "purpose" | "challenge">): string {
  if (place) return `${isolated(place.tournament)} · ${stageWords(place)}`;
  return challenge ? (challenge.boss ? "boss" : "challenge") : purpose;
}

/** Why a match that has not ended has nothing new to show. The organiser may watch one that is held, but is still told. */
export const holdUpOf = ({ status, audience, pause }: Pick<MatchView, "status" | "audience" | "pause">) =>
  pause ?? (status === "running" && audience === "screen" ? "This match is on the projector." : undefined);

/** Such as "ada, bo forfeited". */
export function forfeitWords({ players }: MatchResult): string | undefined {
  const names = players.filter(({ forfeited }) => forfeited).map(({ name }) => name);
  return names.length > 0 ? `${someOf(names, 4)} forfeited` : undefined;
}

const BOT_KINDS = { remote: "connected", hosted: "organiser's copy", draft: "draft", house: "house bot" };

/** Such as "version 7" or "connected". */
export const botWords = ({ kind, version }: SeatBot) => (kind === "submitted" ? `version ${version}` : BOT_KINDS[kind]);

export const isOverturned = (result: MatchResult | undefined) => result?.reason === "overturned";

/** Who wins by a result that counts. */
export function winnerWords(winner: string | null | undefined): string {
  return winner == null ? "A draw" : `${isolated(winner)} wins`;
}
