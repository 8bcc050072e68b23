import type { RosterRequest } from "../../../shared/event/requests.ts";
import type { RosterPreview } from "../../../shared/event/views.ts";
import { rosterCsv } from "../../../shared/roster/export.ts";
import { inspectRoster } from "../../../shared/roster/roster.ts";
import { teamOf } from "../../../shared/roster/teams.ts";
import { standingsCsv, standingsJson } from "../../../shared/tournament/export.ts";
import { fateOf, lossOfMembers, mixUpOf, whyUnfit } from "../names.ts";
import type { Parts } from "../parts.ts";
import { namerOf } from "./tournament-view.ts";

// A roster's other columns are for the organiser alone, and only these queries give them.

/** How many rows are offered as the heading. */
const TOP_ROWS = 10;

export function rosterPreview(parts: Parts, { csv, enterAgain: _, ...choices }: RosterRequest): RosterPreview {
  const { layout, titles, entries, warnings, teams } = inspectRoster(csv, choices);
  const top = layout.rows.filter((row, at) => at < TOP_ROWS || row === layout.heading);
  return {
    headingRow: layout.heading?.row ?? 0,
    nameColumns: layout.names.map((column) => column + 1),
    hasRepeats: entries.some(({ repeats }) => repeats),
    teams,
    columns: titles,
    topRows: top.map(({ row, cells }) => ({ row, text: cells.filter(Boolean).join(", ").slice(0, 80) })),
    rows: entries.map(({ row, name, details, problem, doubt, repeats }) => {
      const shown = { row, name, values: details.flatMap(([, value]) => value || []).slice(0, 4) };
      const entrant = parts.store.entrants.everNamed(name);
      const fate = entrant && fateOf(entrant, name);
      const refusal = problem ?? (entrant && !fate ? undefined : whyUnfit(parts, name)?.message);
      if (refusal) return { ...shown, status: "refused", note: refusal };
      if (repeats && !teams) return { ...shown, status: "doubtful", note: `The same name is in row ${repeats}.` };
      if (fate) return { ...shown, status: entrant.removed ? "removed" : "renamed", note: `It ${fate}.` };
      if (repeats) return { ...shown, status: "member", note: `In one team with row ${repeats}.` };
      if (entrant) {
        const members = entries.filter((other) => other.row === row || (teams && other.repeats === row));
        const loss = lossOfMembers(parts, entrant, teamOf(members.map((member) => member.details)));
        const note = loss ?? (details.length > 0 && mixUpOf(parts, entrant, name));
        return { ...shown, status: "entered", ...(note && { note }) };
      }
      return doubt ? { ...shown, status: "doubtful", note: doubt } : { ...shown, status: "new" };
    }),
    warnings,
  };
}

export function rosterAsCsv({ store }: Parts): string {
  return rosterCsv(store.entrants.list().map((one) => ({ name: one.name, details: store.entrants.detailsOf(one.id) })));
}

export function detailedStandingsAsCsv(parts: Parts, id: string): string {
  return standingsCsv(...detailed(parts, id));
}

export function detailedStandings(parts: Parts, id: string) {
  return standingsJson(...detailed(parts, id));
}

function detailed({ store, tournaments, players }: Parts, id: string) {
  const found = tournaments.find(id);
  const detailsOf = (entrant: string) => {
    const player = found.record.players[+entrant]!;
    return "entrant" in player ? store.entrants.detailsOf(player.entrant) : [];
  };
  return [found.state, namerOf(found, players), detailsOf] as const;
}
