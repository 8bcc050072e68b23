import { formatPoints } from "../ui/format.ts";
import "../styles/cross-table.css";
import "../styles/tournament.css";
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import type { CrossTableView, TournamentView } from "../../../shared/event/views.ts";
import { useApi } from "../app/use-api.ts";
import { FittedName } from "../ui/fitted-name.tsx";
import { isolated } from "../ui/format.ts";
import { type Cell, gridOf } from "./cross-grid.ts";
import { nameWidthOf } from "./name-width.ts";

/** In em. */
const SIZES = { number: 2.4, points: 4.2, cell: 2.9, row: 1.6 };
/** A larger table is slow to draw, so it follows changes at a slower pace. */
const MOST_LIVE = 48;

const em = (length: number) => `${length}em`;

const nameColumnOf = ({ standings }: TournamentView) => 1 + Math.max(5, nameWidthOf(standings.map(({ name }) => name)));

/** In em, or `undefined` for a format that has no cross table. */
export function crossTableSize(tournament: TournamentView): { width: number; height: number } | undefined {
  if (tournament.format !== "round-robin") return undefined;
  const { length } = tournament.standings;
  const width = SIZES.number + nameColumnOf(tournament) + SIZES.points + length * SIZES.cell;
  return { width, height: (length + 1) * SIZES.row };
}

export type Meeting = { stage: number; names: [string, string] };

type Props = {
  tournament: TournamentView;
  /** Which rows to list, where not all. */
  isListed?(name: string, row: number): boolean;
  isMarked?(name: string): boolean;
  onOpen?(meeting: Meeting): void;
};

/** Everyone against everyone in a round robin, best first. A column has the number of its row. It scales with the font. */
export function CrossTable({ tournament, isListed, isMarked, onOpen }: Props) {
  const { data } = useApi<CrossTableView>(`tournaments/${tournament.id}/cross-table`, {
    restMs: tournament.standings.length > MOST_LIVE ? 5000 : undefined,
  });
  const names = data?.names ?? [];
  // The same nodes as last time are not compared again, and there may be thousands.
  const cellsOf = useMemo(() => {
    const grid = data ? gridOf(data) : [];
    const made = new Map<number, VNode>();
    return (row: number) => {
      if (!made.has(row)) made.set(row, <Cells cells={grid[row]!} {...{ row, names, onOpen }} />);
      return made.get(row);
    };
  }, [data, onOpen]);
  if (!data) return null;
  const standings = new Map(tournament.standings.map((standing) => [standing.name, standing]));
  const widths = { "--number": em(SIZES.number), "--points": em(SIZES.points), "--row": em(SIZES.row) };
  const style = { ...widths, "--names": em(nameColumnOf(tournament)), "--cells": em(names.length * SIZES.cell) };
  return (
    <table class="cross-table" style={style}>
      <thead>
        <tr>
          <th aria-label="Number" />
          <th>Name</th>
          <th>Points</th>
          {names.map((name, column) => (
            <th key={column} scope="col" title={name} aria-label={name} data-found={isMarked?.(name)}>
              {column + 1}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {names.map(
          (name, row) =>
            (isListed?.(name, row) ?? true) && (
              <tr key={name} data-found={isMarked?.(name)}>
                <td>{row + 1}</td>
                <th scope="row" data-marked={isMarked?.(name)} data-absent={standings.get(name)?.absence}>
                  <FittedName name={name} />
                </th>
                <td>{formatPoints(standings.get(name)?.figures.points ?? 0)}</td>
                {cellsOf(row)}
              </tr>
            ),
        )}
      </tbody>
    </table>
  );
}

type CellsProps = Pick<Props, "onOpen"> & { cells: (Cell | undefined)[]; row: number; names: string[] };

const Cells = ({ cells, row, names, onOpen }: CellsProps) => (
  <>
    {cells.map((cell, column) => {
      if (!cell) return <td key={column} data-state="own" />;
      const { stage, state, score } = cell;
      const text = state === "coming" ? "·" : score;
      const pair: Meeting["names"] = [names[row]!, names[column]!];
      const label = `${pair.map(isolated).join(" v ")}, round ${stage + 1}: ${state === "coming" ? "to come" : `${state} ${score}`}`;
      return (
        <td key={column} data-state={state} data-long={text.length > 3}>
          {onOpen ? (
            <button type="button" title={label} aria-label={label} onClick={() => onOpen({ stage, names: pair })}>
              {text}
            </button>
          ) : (
            <span>{text}</span>
          )}
        </td>
      );
    })}
  </>
);
