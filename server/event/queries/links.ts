import { Refusal } from "../../../shared/errors.ts";
import { type LinkView, linkTo } from "../../../shared/event/links.ts";
import { teamsCsv } from "../../../shared/roster/export.ts";
import { memberNames } from "../../../shared/roster/teams.ts";
import type { Entrant } from "../../store/entrants.ts";
import type { Parts } from "../parts.ts";

// Only these queries give private links, and only to the organiser.

/** By these, a browser tells which of the drafts that it holds are this entrant's. */
export const tokenHashes = ({ store }: Parts, { id }: Entrant): string[] => store.tokens.hashesOf(id);

export function links(parts: Parts): LinkView[] {
  return linked(parts).map(({ team, ...link }) => ({ ...link, members: memberNames(team) }));
}

/** For a mail merge, so each member of a team has a row. */
export function linksAsCsv(parts: Parts, address: string): string {
  const all = linked(parts);
  if (all.length === 0 && parts.settings.now.signUp === "open") {
    throw new Refusal("not-now", "No name has a private link yet. Close sign-up to the roster, and each gets one.");
  }
  const teams = all.map(({ name, token, team }) => ({ cells: [name, linkTo(address, token)], team }));
  return teamsCsv(["Name", "Link"], teams);
}

function linked({ store: { entrants, tokens } }: Parts) {
  return entrants.list().flatMap(({ id, name }) => {
    const { link, ownHash } = tokens.of(id);
    return link ? { name, token: link, claimed: ownHash !== null, team: entrants.teamOf(id) } : [];
  });
}
