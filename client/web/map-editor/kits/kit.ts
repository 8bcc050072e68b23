import type { ComponentType } from "preact";
import type { Cell } from "../../../../shared/games/board.ts";
import type { Finding } from "../../../../shared/games/finding.ts";
import type { Game } from "../../../../shared/games/game.ts";
import type { Size } from "../../player/board/camera.ts";

/** What a brush lays on a cell. */
export type Ink = { brush: string; amount?: number; team?: string };

/** An image's ink goes to the other team. */
export type Dab = Cell & { ink: Ink; isImage: boolean };

export type Brush = {
  label: string;
  /** What it starts with. */
  ink: Ink;
  /** It is laid one cell wide, whatever the brush's size. */
  isPiece?: boolean;
  amounts?: { usual: number[]; max: number; hint: string };
  teams?: readonly string[];
};

export type Symmetry = { name: string; imagesOf(cell: Cell): Cell[] };

/** All that the editor knows of one game's maps. A `Drawing` need not be legal, and is never changed in place. */
export interface Kit<Drawing = unknown> {
  game: Game;
  sideLimit: number;
  usualSize: Size;
  /** The last one erases. */
  brushes: Brush[];
  /** The fields for what a map holds beside its cells. */
  Settings?: ComponentType<{ drawing: Drawing; onChange(drawing: Drawing): void }>;

  /** Throws the parser's `InputError`. */
  read(text: string): Drawing;
  write(drawing: Drawing, name?: string): string;
  blank(size: Size): Drawing;
  /** One of the game's named maps, or with no name, what the seed alone makes. */
  generated(seed: string, name?: string): Drawing;

  sizeOf(drawing: Drawing): Size;
  /** `anchor` is the point that stays, from 0 to 1 along each side. */
  resized(drawing: Drawing, size: Size, anchor: Cell): Drawing;
  symmetriesOf(drawing: Drawing): Symmetry[];
  /** The name of one that it has. */
  symmetryOf(drawing: Drawing): string | undefined;
  painted(drawing: Drawing, dabs: Dab[]): Drawing;
  /** What would make any cell the same as this one, from the ground up. */
  inksAt(drawing: Drawing, cell: Cell): Ink[];
  /** What takes this ink off, and no other. */
  eraserOf(ink: Ink): Ink;

  describe(drawing: Drawing, cell: Cell): string;
  review(drawing: Drawing): Finding[];
  /** For the game's renderer: the start of a match on it. */
  sceneOf(drawing: Drawing): unknown;
  seatsOf(drawing: Drawing): { min: number; max: number; usual: number };
}

/** The grid at another size, in which `empty` fills what is new. */
export function resizedGrid<T>(rows: readonly (readonly T[])[], size: Size, anchor: Cell, empty: T): T[][] {
  const shift = shiftOf({ width: rows[0]!.length, height: rows.length }, size, anchor);
  return Array.from({ length: size.height }, (_, y) =>
    Array.from({ length: size.width }, (_, x) => rows[y - shift.y]?.[x - shift.x] ?? empty),
  );
}

/** Halves round towards zero, so that growing about the middle and shrinking again leaves all where it was. */
export const shiftOf = (from: Size, to: Size, anchor: Cell): Cell => ({
  x: Math.trunc((to.width - from.width) * anchor.x),
  y: Math.trunc((to.height - from.height) * anchor.y),
});
