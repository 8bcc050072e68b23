import { Refusal } from "../../../shared/errors.ts";
import type { NewMatchRequest, PaceRequest } from "../../../shared/event/requests.ts";
import type { Parts } from "../parts.ts";
import { unpinMatch } from "../projector/screen-orders.ts";
import { withoutBlanks } from "../terms.ts";

/** Gives the match's id. */
export function orderMatch({ settings, players, queue }: Parts, request: NewMatchRequest): string {
  const { game, players: names, ...terms } = request;
  const seated = players.named(names, game);
  return queue.add({ game, purpose: "organiser", players: seated, terms: settings.termsFor(game, terms) }).id;
}

export function paceMatch({ matches }: Parts, id: string, request: PaceRequest): void {
  const match = matches.find(id);
  if (match.status !== "running") throw notInPlay();
  matches.setPace(match, withoutBlanks(request));
}

export function stepMatch({ matches, running }: Parts, id: string): void {
  const inPlay = running.get(matches.find(id).id);
  if (!inPlay) throw notInPlay();
  inPlay.hosted.step();
}

/** The projector has shown its end, which is also the end of a pin on it. */
export function revealMatch({ store, matches }: Parts, id: string): void {
  matches.reveal(id);
  if (matches.find(id).result) unpinMatch(store, id);
}

const notInPlay = () => new Refusal("not-now", "That match is not in play.");
