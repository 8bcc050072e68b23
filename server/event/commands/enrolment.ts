import { Refusal } from "../../../shared/errors.ts";
import { cleanName } from "../../../shared/names.ts";
import { ENTRANT_LIMIT } from "../../../shared/tournament/spec.ts";
import { newLinkToken, newToken } from "../../secrets.ts";
import type { Entrant } from "../../store/entrants.ts";
import { checkFit } from "../names.ts";
import type { Parts } from "../parts.ts";

// Steps that the organiser's commands share with sign-up.

/** Gives the entrants that were new. */
export function enrol(parts: Parts, names: readonly string[]): Entrant[] {
  const { entrants } = parts.store;
  const fresh = names.map(cleanName).filter((name) => !entrants.named(name));
  for (const name of fresh) checkFit(parts, name);
  if (entrants.count() + fresh.length > ENTRANT_LIMIT) {
    throw new Refusal("too-many", `An event has room for ${ENTRANT_LIMIT} entrants.`);
  }
  const added = entrants.add(fresh);
  giveLinks(parts, added);
  return added;
}

/** While sign-up is closed, every name has a link. It keeps the one that it has, and any token of its own. */
export function giveLinks({ store: { tokens }, settings }: Parts, entrants: readonly Entrant[]): void {
  if (settings.now.signUp !== "roster") return;
  for (const { id } of entrants) if (!tokens.of(id).link) tokens.setLink(id, newLinkToken());
}

/** Ends all its older tokens. For one that has a link, the new token is its new link. */
export function issueToken({ store: { tokens } }: Parts, { id }: Entrant): string {
  const { link } = tokens.of(id);
  const token = link ? newLinkToken() : newToken();
  tokens.endAll(id);
  if (link) tokens.setLink(id, token);
  else tokens.setOwn(id, token);
  return token;
}
