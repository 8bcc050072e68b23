import { InputError } from "../../errors.ts";
import { quote, unwrapped } from "../../input.ts";
import type { Finding } from "../finding.ts";
import { type Cell, cellsOf, distances, FLOOR, type Grid, RICE, spread, WALL } from "./grid.ts";
import { mistakenWalls, type Square } from "./mistaken-walls.ts";
import { SIDE_LIMIT } from "./schemas.ts";
import type { MazeMap } from "./starts.ts";
import { isWritten, type Token, tokenise } from "./tokens.ts";

/** Room for the largest maze as JSON with each digit indented on a line of its own. */
const TEXT_LIMIT = 1_000_000;

export const START = -1;
const SIGNS = { [FLOOR]: "0._ ", [WALL]: "1#█Xx+-|", [RICE]: "2*oRr", [START]: "SsMm@" };
const KINDS = new Map(Object.entries(SIGNS).flatMap(([kind, signs]) => [...signs].map((sign) => [sign, +kind])));
const LEGEND = "use 0 or . for floor, 1 or # for a wall, 2 or * for rice, and S for a start";

/** `token` is where in the file it shows first. */
type Placed = Finding & { token?: Token | undefined };

/** Reads a maze written as digits or as a drawing. */
export function parseMaze(text: string): MazeMap {
  const rows = readCells(text);
  const [fault] = faultsOf(rows);
  if (fault?.token) throw faultAt(fault.token, fault.cause);
  if (fault) throw new InputError(`${fault.cause}; ${LEGEND}.`);
  return mazeOf(kindsOf(rows));
}

/** What each cell holds, `START` among them, also of a maze that cannot be played. */
export const readMaze = (text: string): number[][] => kindsOf(readCells(text));

export function mazeOf(drawing: Grid): MazeMap {
  const marks = cellsOf(drawing, START);
  const grid = drawing.map((row) => row.map((kind) => (kind === START ? FLOOR : kind)));
  return { grid, starts: marks.length > 0 ? [marks] : [] };
}

export const mazeWarnings = (text: string): string[] =>
  warningsOf(readCells(text)).map(({ token, cause }) => placed(token, cause));

/** Every fault for which `parseMaze` would refuse it, or else its warnings. */
export function reviewMaze(text: string): Finding[] {
  const rows = readCells(text);
  const faults = faultsOf(rows);
  return faults.length > 0 ? faults : warningsOf(rows);
}

function faultsOf(rows: Square[][]): Placed[] {
  const cells = rows.flat();
  if (!cells.some(({ kind }) => kind === RICE)) return [{ level: "fault", cause: "the maze has no rice", cells: [] }];

  const grid = kindsOf(rows);
  const marks = cells.filter(({ kind }) => kind === START);
  const far = distances(
    grid,
    inLargestRegion(grid, marks.length > 0 ? marks : cells.filter(({ kind }) => kind !== WALL)),
  );
  const cutOff = cells.filter(({ x, y, kind }) => far[y]![x] === Infinity && (kind === RICE || kind === START));
  const mistake = cutOff.length > 0 && mistakenWalls(rows);
  if (mistake) return [{ level: "fault", ...mistake }];
  return [...new Set(cutOff.map(({ kind }) => kind))].map((kind) => {
    const cells = cutOff.filter((cell) => cell.kind === kind);
    const cause =
      kind === RICE ? "no mouse can reach this rice, as walls cut it off" : "walls cut this start off from the others";
    return { level: "fault", cause, cells, token: cells[0]!.token };
  });
}

function warningsOf(rows: Square[][]): (Finding & { token: Token })[] {
  const mistake = mistakenWalls(rows);
  if (!mistake) return [];
  const hasWalls = rows.some((row) => row.some(({ kind }) => kind === WALL));
  const cause = `${mistake.cause}. It is played as rice${hasWalls ? "" : ", so the maze has no walls"}`;
  return [{ level: "warning", ...mistake, cause }];
}

const kindsOf = (rows: Square[][]) => rows.map((row) => row.map(({ kind }) => kind));

function readCells(text: string): Square[][] {
  if (text.length > TEXT_LIMIT) throw new InputError("the file is over 1 MB, which is more than any maze needs.");
  const rows = squared(tokenise(unwrapped(text)));
  return rows.map((row, y) => row.map((token, x) => ({ x, y, token, kind: kindOf(token) })));
}

const placed = ({ line, column }: Token, cause: string) => `line ${line}, column ${column}: ${cause}.`;

const faultAt = (token: Token, cause: string) => new InputError(placed(token, cause));

function kindOf(token: Token): number {
  // NumPy and pandas write 1 as 1.0 or 1.000e+00.
  const kind = KINDS.get(token.sign) ?? KINDS.get(String(Number(token.sign)));
  if (kind === undefined) throw faultAt(token, `${quote(token.sign)} is not part of a maze; ${LEGEND}`);
  return kind;
}

/** Cuts off the blank margins, and requires that what is left is a rectangle. */
function squared(rows: Token[][]): Token[][] {
  if (rows.length === 0) throw new InputError("the file holds no maze.");
  const left = rows.reduce((least, row) => Math.min(least, row.findIndex(isWritten)), Infinity);
  const ends = rows.map((row) => row.findLastIndex(isWritten) + 1);
  const right = ends.reduce((most, end) => Math.max(most, end));
  if (rows.some((row) => row.length < right)) throw raggedness(rows, ends, left);
  if (Math.max(rows.length, right - left) > SIDE_LIMIT) {
    throw new InputError(
      `the maze is ${right - left} by ${rows.length} cells, but a side may be ${SIDE_LIMIT} at most.`,
    );
  }
  return rows.map((row) => row.slice(left, right));
}

/** Blames the first row whose width is not the usual one. A stray word is a likelier cause than its length. */
function raggedness(rows: Token[][], ends: number[], left: number): InputError {
  for (const row of rows) row.forEach(kindOf);
  const counts = new Map<number, number>();
  for (const end of ends) counts.set(end, (counts.get(end) ?? 0) + 1);
  const [usual] = [...counts].reduce((best, entry) => (entry[1] > best[1] ? entry : best));
  const odd = ends.findIndex((end) => end !== usual);
  const token = rows[odd]![Math.min(usual, ends[odd]! - 1)]!;
  const model = rows[ends.indexOf(usual)]![0]!.line;
  return faultAt(token, `this row is ${ends[odd]! - left} cells wide, but the one on line ${model} is ${usual - left}`);
}

/** That one of `cells` which has the most room around it. That is where the mice will be. */
function inLargestRegion(grid: number[][], cells: Cell[]): Cell {
  const seen = distances(grid, []);
  const sizes = cells.map((cell) => (seen[cell.y]![cell.x] === Infinity ? spread(grid, seen, [cell]).length : 0));
  return cells[sizes.indexOf(sizes.reduce((most, size) => Math.max(most, size)))]!;
}
