import { Refusal } from "../../shared/errors.ts";
import { quote } from "../../shared/input.ts";
import { nameKey } from "../../shared/names.ts";
import { rowsOfTeam, type Team, updatedTeam } from "../../shared/roster/teams.ts";
import { counted } from "../../shared/words.ts";
import type { Entrant } from "../store/entrants.ts";
import type { Parts } from "./parts.ts";

/** Why nobody can be given this name. One that is stored stays valid. */
export function whyUnfit({ catalog, store }: Parts, name: string): Refusal | undefined {
  if (name === "." || name === "..") {
    return new Refusal("bad-name", `${quote(name)} cannot be a name, as a web address takes it for a folder.`);
  }
  const isHouse = catalog.houseNames().some((house) => nameKey(house) === nameKey(name));
  if (isHouse && !store.entrants.everNamed(name)) {
    return new Refusal("name-taken", `${quote(name)} is a house bot's name: choose another.`);
  }
  return undefined;
}

export function checkFit(parts: Parts, name: string): void {
  const refusal = whyUnfit(parts, name);
  if (refusal) throw refusal;
}

/** What became of one who had this name, or nothing if it still has it. */
export function fateOf(entrant: Entrant, name: string): string | undefined {
  if (entrant.removed) return "was removed";
  return nameKey(entrant.name) === nameKey(name) ? undefined : `was renamed to ${quote(entrant.name)}`;
}

/** Another entrant, who had this one's name before a rename. */
export function formerOwnerOf({ store }: Parts, entrant: Entrant, name: string): Entrant | undefined {
  const key = nameKey(name);
  return store.entrants.list().find((other) => other !== entrant && other.nameKeys.includes(key));
}

/** For a name that is now another's, when a roster may still mean the one who had it first. */
export function mixUpOf(parts: Parts, entrant: Entrant, name: string): string | undefined {
  const earlier = formerOwnerOf(parts, entrant, name);
  return earlier && `Its columns go to ${quote(entrant.name)}, although ${quote(earlier.name)} once had that name.`;
}

/** For rows that would leave a team with fewer members, which is easily done when adding one. */
export function lossOfMembers({ store }: Parts, entrant: Entrant, uploaded: Team): string | undefined {
  const before = store.entrants.teamOf(entrant.id);
  const [had, has] = [rowsOfTeam(before).length, rowsOfTeam(updatedTeam(before, uploaded)).length];
  if (has >= had) return undefined;
  return `This leaves ${quote(entrant.name)} with ${counted(has, "member")} in place of ${had}. A roster must list all of a team.`;
}
