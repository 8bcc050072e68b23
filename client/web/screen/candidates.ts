import type { Pin } from "../../../shared/event/screen.ts";
import { isOfficial, type MatchView, priorityOf, type TournamentSummary } from "../../../shared/event/views.ts";
import type { Outlook } from "./outlook.ts";

/** All that the projector's choices depend on. What it says of the server is no older than what it says was shown. */
export type SchedulerInput = {
  due: MatchView[];
  pin: Pin | null;
  running: MatchView[];
  /** The one whose bracket or podium is to be shown. */
  tournament: TournamentSummary | undefined;
  /** Best first, as on the ladder or in the standings. */
  favourites: string[];
  /** Of the matches that are open here, by id. */
  outlooks: ReadonlyMap<string, Outlook | undefined>;
  /** Whether the match or the reel that is on has come to its end. */
  hasEnded: boolean;
  /** The wall's matches whose tiles have named their winners. */
  named: ReadonlySet<string>;
  hasReel: boolean;
};

export const isInPlay = ({ id }: MatchView, { running }: SchedulerInput) => running.some((match) => match.id === id);

/** Nothing casual is shown while a tournament runs. */
export const isOutOfPlace = (match: MatchView, { tournament }: SchedulerInput) =>
  !isOfficial(match) && tournament?.status === "running";

/** The matches worth showing: the highest priority first; of those, the one whose weaker side is best placed; then the newest. */
export function candidatesOf(input: SchedulerInput): MatchView[] {
  const places = new Map(input.favourites.map((name, place) => [name, place]));
  const placeOf = ({ players }: MatchView) => {
    const [first, second = first] = players.map((name) => places.get(name) ?? places.size).sort((a, b) => a - b);
    return second!;
  };
  return input.running
    .filter((match) => !match.pause && match.audience !== "screen" && !isOutOfPlace(match, input))
    .sort((a, b) => priorityOf(b) - priorityOf(a) || placeOf(a) - placeOf(b) || a.round - b.round);
}

/** Those of the highest priority. */
export const foremostOf = (candidates: MatchView[]) =>
  candidates.filter((match) => priorityOf(match) === priorityOf(candidates[0]!));
