import { Refusal } from "../../../shared/errors.ts";
import type { BotKind, EntrantView, SubmissionView } from "../../../shared/event/views.ts";
import { quote } from "../../../shared/input.ts";
import type { Entrant } from "../../store/entrants.ts";
import type { Caller } from "../access/authenticator.ts";
import { botKey } from "../lobby/lobby.ts";
import type { Parts } from "../parts.ts";

export function identify({ authenticator }: Parts, token: string | undefined, address: string): Promise<Caller> {
  return authenticator.identify(token, address);
}

export function me(parts: Parts, caller: Caller) {
  return { role: caller.role, ...("entrant" in caller && viewOf(parts, caller.entrant)) };
}

export function entrants(parts: Parts): EntrantView[] {
  return parts.store.entrants.list().map((one) => viewOf(parts, one));
}

export function entrant(parts: Parts, name: string): EntrantView {
  return viewOf(parts, parts.players.entrantNamed(name));
}

/** Newest first. */
export function versions(parts: Parts, owner: Entrant, game: string): SubmissionView[] {
  return submissionsOf(parts, owner, game).map(({ id, ...view }) => view);
}

/** Its files may be large, so they are read only when the caller has room for them. */
export function version(parts: Parts, owner: Entrant, game: string, wanted: string) {
  const found = submissionsOf(parts, owner, game).find(({ version }) => `${version}` === wanted);
  if (!found) throw new Refusal("not-found", `There is no version ${quote(wanted)}.`);
  const { id, ...view } = found;
  return { view, read: () => parts.store.submissions.codeOf(id) };
}

const submissionsOf = ({ store, catalog }: Parts, owner: Entrant, game: string) =>
  store.submissions.versions(owner, catalog.game(game).name);

function viewOf({ store, settings, players, lobby, running }: Parts, entrant: Entrant): EntrantView {
  const bots = players.gamesOf(entrant, settings.now.game).map((game) => {
    const player = players.of(entrant, game);
    const match = running.withBot(botKey(entrant.id, game))?.id;
    return {
      game,
      kind: player.kind as BotKind,
      ready: players.isReady(player, { game }),
      ...("submission" in player && { version: store.submissions.versionOf(player.submission) }),
      ...(match && { match }),
    };
  });
  const connected = [...entrant.bots.keys()].some((game) => lobby.get(botKey(entrant.id, game)));
  const endedTokens = store.tokens.of(entrant.id).endedHashes.length;
  return {
    name: entrant.name,
    ...(endedTokens > 0 && { endedTokens }),
    connected,
    bots,
    ...(!store.challenges.accepts(entrant) && { challenges: false }),
  };
}
