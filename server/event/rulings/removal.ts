import type { Entrant } from "../../store/entrants.ts";
import type { Player } from "../../store/match-record.ts";
import { canBeForfeited, isWalkover, seatsGone } from "../matches/forfeits.ts";
import type { Parts } from "../parts.ts";

/** Takes an entrant who has just been removed out of its tournaments, and the matches that have not ended. */
export function withdraw({ store, players, matches, tournaments }: Parts, { id }: Entrant): void {
  const isThem = (player: Player) => "entrant" in player && player.entrant === id;
  for (const tournament of tournaments.list()) {
    const { players: field, removals } = tournament.record;
    if (!field.some(isThem)) continue;
    const late = tournament.status !== "running" && { lastMatch: tournament.progress.lastMatch() };
    tournaments.keepPairings(tournament);
    tournaments.update(tournament, { removals: [...removals, { entrant: `${field.findIndex(isThem)}`, ...late }] });
  }
  for (const match of store.matches.open().filter((open) => open.players.some(isThem))) {
    const forfeits = seatsGone(match, players);
    if (!canBeForfeited(match)) matches.void(match.id, "One of its entrants was removed.");
    else if (isWalkover(match, forfeits)) matches.forfeit(match.id, forfeits);
    else matches.setForfeits(match.id, forfeits);
  }
}
