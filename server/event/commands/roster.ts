import type { RosterRequest } from "../../../shared/event/requests.ts";
import type { RosterOutcome } from "../../../shared/event/views.ts";
import { quote } from "../../../shared/input.ts";
import { nameKey } from "../../../shared/names.ts";
import { parseRoster } from "../../../shared/roster/roster.ts";
import { fateOf, lossOfMembers, mixUpOf } from "../names.ts";
import type { Parts } from "../parts.ts";
import { enrol } from "./enrolment.ts";

/** A name that was removed or renamed is entered only if `enterAgain` lists it. Those already here get their details. */
export function enterRoster(parts: Parts, { csv, enterAgain = [], ...choices }: RosterRequest): RosterOutcome {
  const { entrants } = parts.store;
  const { entries, warnings } = parseRoster(csv, choices);
  const names = entries.map(({ name }) => name);
  const again = new Set(enterAgain.map(nameKey));
  const added = enrol(
    parts,
    names.filter((name) => again.has(nameKey(name)) || !entrants.everNamed(name)),
  );
  for (const { name, row, ...team } of entries) {
    const entrant = entrants.everNamed(name)!;
    const loss = lossOfMembers(parts, entrant, team);
    if (loss) warnings.push(`Row ${row}: ${loss}`);
    entrants.addDetails(entrant, team);
    const fate = fateOf(entrant, name);
    if (fate) warnings.push(`Row ${row}, ${quote(name)}, is not entered again: it ${fate}.`);
    const mixUp = team.details.length > 0 && !again.has(nameKey(name)) && mixUpOf(parts, entrant, name);
    if (mixUp) warnings.push(`Row ${row}: ${mixUp}`);
  }
  return { names, added: added.map(({ name }) => name), ...(warnings.length > 0 && { warnings }) };
}
