import type { Audience, MatchChallenge, MatchStatus, Purpose } from "../../shared/event/views.ts";
import type { MatchResult } from "../../shared/match/result.ts";
import { ranksOf } from "../../shared/ranks.ts";

/**
 * Who has a seat, and with which bot. A house bot's `name` is numbered where it plays more than once. A spare is a copy
 * of a hand-in, which leaves the entrant's bot free for other matches. `suffix` tells it from its owner's other seat.
 */
export type Player =
  | { kind: "house"; bot: string; name: string }
  | { kind: "remote" | "hosted"; entrant: number }
  | { kind: "submitted" | "trial"; entrant: number; submission: number; isSpare?: true; suffix?: string };

/** How a finished match counts. With none of these, it counts as it was played. */
export type Verdict = {
  /** The ranks that count instead, after an overturn, and the forfeits that it left standing. */
  ranks?: number[] | undefined;
  ruledForfeits?: number[] | undefined;
  /** Why it is void, or was overturned. */
  ruling?: string | undefined;
};

export type NewMatch = {
  purpose: Purpose;
  players: Player[];
  audience: Audience;
  delayRounds: number;
  tournament?: string;
  /** The tournament's key for it. */
  fixture?: string;
  /** Outside a tournament: the id of the first match of those that it is played in place of. */
  replayOf?: string;
  /** `number` is that of the challenge that it is part of. */
  challenge?: (MatchChallenge & { number: number; hasChosenSeed?: boolean }) | undefined;
  /** Until it ends. `paused` is the organiser's pause of this match alone. */
  pace?: { paused: boolean; tickMs: number } | undefined;
};

export type MatchChanges = Verdict &
  Pick<NewMatch, "pace"> & {
    status?: MatchStatus;
    /** The seats that did not show up, and those of them whose entrants were removed. */
    forfeits?: number[];
    removed?: number[] | undefined;
    /** By seat, where another kind of bot played than the one that the match was made for. */
    standIns?: Record<number, "remote" | "hosted"> | undefined;
    /** Of a finished ladder match: by seat, a word for the bot that played, by which the ratings know of a change. */
    codes?: string[];
    /** As it was played. One that was voided in play has the reason `void`. */
    result?: MatchResult;
    /** What each ruling that can be undone took the place of, oldest first. */
    earlier?: Verdict[] | undefined;
    /** It was finished, and is void only for as long as its tournament has no place for it. */
    setAside?: true | undefined;
    /** It is over, but the projector has yet to show its end. */
    unshown?: boolean;
  };

/** A match as it stood when it was read. Keep its id, and ask the store again. */
export type MatchRecord = Readonly<
  NewMatch &
    MatchChanges & {
      number: number;
      id: string;
      game: string;
      rulesVersion: number;
      status: MatchStatus;
      seed: string;
      /** Its map's name. An older format has it only in the spec. */
      map?: string | null;
      createdAt: string;
    }
>;

/** Of a finished match, by seat. An empty seat comes last, even if idling happened to pay. */
export function playedRanks({ result, forfeits }: MatchRecord): number[] {
  const ranks = result!.players.map(({ rank }, seat, { length }) => (forfeits?.includes(seat) ? length + 1 : rank));
  return ranksOf(ranks, (a, b) => a - b);
}

export const countedRanks = (match: MatchRecord) => match.ranks ?? playedRanks(match);

export const countedForfeits = ({ ranks, ruledForfeits, forfeits }: MatchRecord) =>
  (ranks ? ruledForfeits : forfeits) ?? [];

/** Void by a ruling or a mishap, and not merely set aside. */
export const isStruck = ({ status, setAside }: MatchRecord) => status === "void" && !setAside;

/** What `earlier` becomes when another ruling is made. */
export function withPresentVerdict({ earlier = [], ranks, ruledForfeits, ruling }: MatchRecord): Verdict[] {
  return [...earlier, { ranks, ruledForfeits, ruling }];
}
