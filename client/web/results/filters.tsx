import type { ResultsView } from "../../../shared/event/results.ts";
import { navigate } from "../app/address.ts";
import { type Choice, linkTo, mapName, opponentName, opponentNote, versionName } from "./choice.ts";

type Part = "play" | "version" | "opponent" | "map";
type Option = [key: string, name: string];

const PLAYS: Option[] = [
  ["rated", "Rated"],
  ["unrated", "Unrated"],
];

/** What the figures and the lists are narrowed to. */
export function Filters({ choice, results }: { choice: Choice; results: ResultsView }) {
  const opponents = results.opponents.map((row): Option => {
    return [row.key, opponentName(row) + (opponentNote(row) && ` (${opponentNote(row)})`)];
  });
  const byName = (options: Option[]) => options.toSorted((a, b) => a[1].localeCompare(b[1], [], { numeric: true }));
  const parts: [Part, string, Option[]][] = [
    ["play", "Play", PLAYS],
    ["version", "Version", results.versions.map((row) => [row.key, versionName(row)])],
    ["opponent", "Opponent", byName(opponents)],
    ["map", "Map", byName(results.maps.map((row) => [row.key, mapName(row)]))],
  ];
  return (
    <div class="result-filters">
      {parts.map(([part, label, options]) => {
        const chosen = choice[part];
        return (
          <label key={part} data-chosen={chosen !== undefined}>
            <span class="quiet">{label}</span>
            <select
              value={chosen ?? ""}
              onChange={({ currentTarget }) => navigate(linkTo(choice, { [part]: currentTarget.value }))}
            >
              <option value="">All</option>
              {chosen && options.every(([key]) => key !== chosen) && (
                <option value={chosen}>{part === "version" ? `Version ${chosen}` : "One not met yet"}</option>
              )}
              {options.map(([key, name]) => (
                <option key={key} value={key}>
                  {name}
                </option>
              ))}
            </select>
          </label>
        );
      })}
    </div>
  );
}
