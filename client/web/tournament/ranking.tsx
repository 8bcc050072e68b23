import "../styles/tournament.css";
import type { ComponentChildren } from "preact";
import type { LadderRow, TournamentView } from "../../../shared/event/views.ts";
import { formatNumber } from "../ui/format.ts";

/** A table of names, best first: a tournament's standings or the ladder. */
export type Ranks = {
  headings: string[];
  rows: { name: string; rank: number; cells: string[]; note?: string | null }[];
};

export const ranksOfTournament = ({ columns, standings }: TournamentView): Ranks => ({
  headings: columns.map(({ title }) => title),
  rows: standings.map(({ name, rank, figures, tieBreak }) => {
    return { name, rank, cells: columns.map(({ key }) => formatNumber(figures[key]!)), note: tieBreak };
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

/** With only the first columns and no notes, to be read from afar. */
export const briefly = ({ headings, rows }: Ranks, columns: number): Ranks => ({
  headings: headings.slice(0, columns),
  rows: rows.map(({ name, rank, cells }) => ({ name, rank, cells: cells.slice(0, columns) })),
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
      {rows.map(({ name, rank, cells, note }) => (
        <tr key={name} data-marked={isMarked?.(name)}>
          <td class="number">{rank}</td>
          <th scope="row">
            {nameOf?.(name) ?? <bdi>{name}</bdi>}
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
