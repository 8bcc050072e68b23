import { Refusal } from "../../../shared/errors.ts";
import { quote } from "../../../shared/input.ts";
import { cleanName, nameKey } from "../../../shared/names.ts";
import { ENTRANT_LIMIT } from "../../../shared/tournament/spec.ts";
import { newToken } from "../../secrets.ts";
import type { Entrant } from "../../store/entrants.ts";
import type { Parts } from "../parts.ts";

// Steps that the organiser's commands share with sign-up.

/** Gives the entrants that were new. */
export function enrol(parts: Parts, names: readonly string[]): Entrant[] {
  const { entrants } = parts.store;
  const fresh = names.map(cleanName).filter((name) => !entrants.named(name));
  for (const name of fresh) checkNotHouse(parts, name);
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

export function checkNotHouse({ catalog }: Parts, name: string): void {
  if (catalog.houseNames().some((house) => nameKey(house) === nameKey(name))) {
    throw new Refusal("name-taken", `${quote(name)} is a house bot's name: choose another.`);
  }
}
