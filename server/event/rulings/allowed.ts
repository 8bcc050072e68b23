import { MATCH_RULINGS, type MatchRulingKind } from "../../../shared/event/views.ts";
import { isStruck, type MatchRecord } from "../../store/match-record.ts";
import type { Store } from "../../store/store.ts";
import type { Players } from "../players.ts";
import type { Tournaments } from "../tournaments/tournaments.ts";

type Parts = { store: Store; players: Players; tournaments: Tournaments };

const ALREADY_VOID = "That match is already void.";

/** Why each ruling cannot be made on a match, or `null`. The refusals and the console's buttons both come from here. */
export const WHY_NOT: Record<MatchRulingKind, (parts: Parts, match: MatchRecord) => string | null> = {
  overturn(_, { status, players, removed = [] }) {
    if (status !== "finished") return `Only a finished match can be overturned, and this one is ${status}.`;
    if (players.length === 1) return "A match that is played alone has no ranks to overturn. Void or replay it.";
    return players.length - removed.length < 2
      ? "That match was forfeited by a removal, which cannot be undone."
      : null;
  },

  void: (_, { status }) => (status === "void" ? ALREADY_VOID : null),

  replay(parts, match) {
    const { players, tournaments } = parts;
    if (match.tournament && match.status === "void") return ALREADY_VOID;
    if (match.tournament && tournaments.find(match.tournament).record.cancelled) {
      return "Its tournament was cancelled, so that match cannot be played again. It can still be voided or overturned.";
    }
    const [removed] = players.namesOf(match.players.filter((player) => players.isRemoved(player)));
    if (removed) return `${removed} was removed, so that match cannot be played again.`;
    return match.status === "void" && substitutesOf(parts, match).length > 0
      ? "That match already has another in its place. Rule on that one."
      : null;
  },

  undo(_, { earlier = [], setAside }) {
    if (setAside) return "That match is void because of a ruling on an earlier one. Undo that ruling.";
    return earlier.length > 0 ? null : "Only a void, replay or overturn of a finished match can be undone.";
  },
};

export const allowedRulings = (parts: Parts, match: MatchRecord) =>
  MATCH_RULINGS.filter((kind) => WHY_NOT[kind](parts, match) === null);

/** What is played, or was, in the place of a match that was struck. Only older databases can have more than one. */
export function substitutesOf({ store, tournaments }: Parts, match: MatchRecord): MatchRecord[] {
  if (!match.tournament) return store.matches.attemptsAt(match).filter((attempt) => !isStruck(attempt));
  const substitute = tournaments.find(match.tournament).matchOf(match.fixture!);
  return substitute ? [substitute] : [];
}
