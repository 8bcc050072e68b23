import "../styles/tournament.css";
import type { ComponentChildren } from "preact";
import type { LadderRow, TournamentView } from "../../../shared/event/views.ts";
import { FittedName } from "../ui/fitted-name.tsx";
import { formatNumber } from "../ui/format.ts";

/** A table of names, best first: a tournament's standings or the ladder. */
type Ranks = {
  headings: string[];
  rows: { name: string; rank: number; cells: string[]; note?: string | null; tag?: string | undefined }[];
};

type TournamentStandings = Pick<TournamentView, "columns" | "standings">;

export const ranksOfTournament = ({ columns, standings }: TournamentStandings): Ranks => ({
  headings: columns.map(({ title }) => title),
  rows: standings.map(({ name, rank, figures, tieBreak, absence }) => {
    return { name, rank, cells: columns.map(({ key }) => formatNumber(figures[key]!)), note: tieBreak, tag: absence };
  }),
});

export const ranksOfLadder = (ladder: LadderRow[]): Ranks => ({
  headings: ["Skill", "Matches"],
  rows: ladder.map(({ name, rank, skill, played }) => ({
    name,
    rank,
    cells: [skill.toFixed(1), formatNumber(played)],
  })),
});

/** To be read from afar: what is played for, the matches played and won, and no notes. */
export const briefRanksOf = ({ columns, standings }: TournamentStandings): Ranks =>
  ranksOfTournament({
    columns: columns.filter(({ key }, at) => at === 0 || key === "played" || key === "won"),
    standings: standings.map((row) => ({ ...row, tieBreak: null })),
  });

type Props = Ranks & { isMarked?(name: string): boolean; nameOf?(name: string): ComponentChildren };

export const Ranking = ({ headings, rows, isMarked, nameOf }: Props) => (
  <table class="ranking">
    <thead>
      <tr>
        <th class="number" aria-label="Rank">
          #
        </th>
        <th>Name</th>
        {headings.map((heading) => (
          <th key={heading} class="number">
            {heading}
          </th>
        ))}
      </tr>
    </thead>
    <tbody>
      {rows.map(({ name, rank, cells, note, tag }) => (
        <tr key={name} data-marked={isMarked?.(name)}>
          <td class="number">{rank}</td>
          <th scope="row">
            {nameOf?.(name) ?? <FittedName name={name} />}
            {tag && (
              <>
                {" "}
                <span class="tag">{tag}</span>
              </>
            )}
            {note && <small class="quiet">{note}</small>}
          </th>
          {cells.map((cell, column) => (
            <td key={column} class="number">
              {cell}
            </td>
          ))}
        </tr>
      ))}
    </tbody>
  </table>
);
