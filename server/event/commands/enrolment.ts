import { Refusal } from "../../../shared/errors.ts";
import { cleanName } from "../../../shared/names.ts";
import { ENTRANT_LIMIT } from "../../../shared/tournament/spec.ts";
import { newToken } from "../../secrets.ts";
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
  return entrants.add(fresh);
}

export function issueToken({ store }: Parts, entrant: Entrant): string {
  const token = newToken();
  store.entrants.setToken(entrant, token);
  return token;
}
