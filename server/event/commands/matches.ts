import { Refusal } from "../../../shared/errors.ts";
import type { NewMatchRequest, PaceRequest } from "../../../shared/event/requests.ts";
import type { RunningMatch } from "../matches/running-matches.ts";
import type { Parts } from "../parts.ts";

/** Gives the match's id. */
export function orderMatch({ settings, players, queue }: Parts, request: NewMatchRequest): string {
  const { game, players: names, ...terms } = request;
  const seated = players.named(names, game);
  return queue.add({ game, purpose: "organiser", players: seated, terms: settings.termsFor(game, terms) }).id;
}

export function paceMatch(parts: Parts, id: string, request: PaceRequest): void {
  const running = inPlay(parts, id);
  const { paused = running.paused, tickMs = running.tickMs } = request;
  parts.running.setPace(running, { paused, tickMs });
}

export function stepMatch(parts: Parts, id: string): void {
  inPlay(parts, id).hosted.step();
}

export function revealMatch({ matches }: Parts, id: string): void {
  matches.reveal(id);
}

function inPlay({ matches, running }: Parts, id: string): RunningMatch {
  const found = running.get(matches.find(id).id);
  if (!found) throw new Refusal("not-now", "That match is not in play.");
  return found;
}
