import { Refusal } from "../../../shared/errors.ts";
import type { NewTournamentRequest, TournamentControls } from "../../../shared/event/requests.ts";
import { checkTournament } from "../../../shared/tournament/check.ts";
import type { Parts } from "../parts.ts";
import { requestOf } from "../terms.ts";
import { draftTournament, recipeOf } from "../tournaments/draft.ts";
import { fieldOf } from "../tournaments/field.ts";
import type { Tournament } from "../tournaments/tournament.ts";

/** Gives the tournament's id. */
export function startTournament(parts: Parts, request: NewTournamentRequest): string {
  parts.tournaments.checkRoom();
  const record = draftTournament(parts, recipeOf(parts, request), fieldOf(parts, request));
  parts.tournaments.add(record);
  return record.id;
}

/** A new tick also applies to its matches in play. */
export function changeTournament(parts: Parts, id: string, changes: Partial<TournamentControls>): void {
  const { tournaments, matches } = parts;
  tournaments.update(unfinished(parts, id), { ...changes, ...(changes.waitForGo === false && { heldAgain: [] }) });
  const { tickMs } = changes;
  if (tickMs === undefined) return;
  for (const match of matches.paced()) if (match.tournament === id) matches.setPace(match, { tickMs });
}

/** The organiser's go. */
export function startNextStage(parts: Parts, id: string): void {
  const tournament = unfinished(parts, id);
  const stage = tournament.heldStage();
  if (stage === null) throw new Refusal("not-now", "No stage is waiting for a go.");
  const { released, heldAgain } = tournament.record;
  parts.tournaments.update(tournament, {
    released: Math.max(released, stage + 1),
    heldAgain: heldAgain.filter((held) => held !== stage),
  });
}

/** Has a tournament go on under the newest rules of its game. Its results stand, and its unfinished matches start again. */
export function upgradeTournament(parts: Parts, id: string, reason: string): void {
  const { store, catalog, matches, tournaments } = parts;
  const tournament = unfinished(parts, id);
  const { game: name, rulesVersion, spec, terms, players } = tournament.record;
  const game = catalog.game(name);
  if (game.version === rulesVersion) {
    throw new Refusal("not-now", `That tournament already has the newest rules, version ${game.version}.`);
  }
  checkTournament(game, spec, requestOf(terms));
  parts.players.checkHouseBots(players, { game: name, rulesVersion: game.version });
  tournaments.update(tournament, { rulesVersion: game.version });
  const change = `The tournament went on under version ${game.version} of the rules.`;
  for (const match of store.matches.open()) if (match.tournament === id) matches.void(match.id, change);
  store.rulings.add({ kind: "upgrade", subject: id, reason });
}

export function cancelTournament(parts: Parts, id: string, reason: string): void {
  parts.tournaments.update(unfinished(parts, id), { cancelled: true });
  parts.store.rulings.add({ kind: "cancel", subject: id, reason });
}

function unfinished({ tournaments }: Parts, id: string): Tournament {
  const tournament = tournaments.find(id);
  if (tournament.status !== "running") throw new Refusal("not-now", `That tournament is ${tournament.status}.`);
  return tournament;
}
