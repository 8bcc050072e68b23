import { type Cell, isSameCell } from "../../../shared/games/board.ts";
import { Observable } from "../app/observable.ts";
import type { Size } from "../player/board/camera.ts";
import type { Brush, Dab, Ink, Kit, Symmetry } from "./kits/kit.ts";
import { block, disc, frame, isWithin, line, nearestWithin, region } from "./shapes.ts";

export type Tool = "draw" | "line" | "frame" | "block" | "fill" | "carry" | "pick" | "move";

export const WIDEST_BRUSH = 9;
const UNDO_LIMIT = 200;

const SHAPES: Partial<Record<Tool, (from: Cell, to: Cell) => Cell[]>> = { line, frame, block };

const WIDE_TOOLS: Tool[] = ["draw", "line", "frame"];

type Stroke = { before: unknown; ink: Ink; first: Cell; last: Cell };

/** A map being drawn: what is on it, the tool in hand, and the way back. Each step is kept as the text of its file. */
export class Easel extends Observable {
  readonly kit: Kit;
  /** With the stroke that is under way. */
  drawing: unknown;
  /** Without it. */
  text: string;
  tool: Tool = "draw";
  brush: Brush;
  width = 1;
  /** One that does not suit the map's size is none, for as long as it does not. */
  symmetryName: string | undefined;
  /** The cell under the pointer, or the one that the keys have reached. */
  cursor: Cell | undefined;
  readonly #inks = new Map<Brush, Ink>();
  readonly #past: string[] = [];
  #future: string[] = [];
  #stroke: Stroke | undefined;

  constructor(kit: Kit, text: string, symmetryName: string | undefined) {
    super();
    this.kit = kit;
    this.text = text;
    this.drawing = kit.read(text);
    this.brush = kit.brushes[0]!;
    this.symmetryName = symmetryName;
  }

  get size(): Size {
    return this.kit.sizeOf(this.drawing);
  }

  get symmetry(): Symmetry | undefined {
    return this.kit.symmetriesOf(this.drawing).find(({ name }) => name === this.symmetryName);
  }

  get canUndo(): boolean {
    return this.#past.length > 0;
  }

  get canRedo(): boolean {
    return this.#future.length > 0;
  }

  get isStroking(): boolean {
    return this.#stroke !== undefined;
  }

  /** What the tool would touch at the cursor, with its images. */
  get footprint(): Cell[] {
    if (!this.cursor || this.tool === "move") return [];
    return this.tool === "pick" ? [this.cursor] : this.#dabsOf(this.#widened([this.cursor]), this.inkOf(this.brush));
  }

  /** Each brush remembers its amount or its team. */
  inkOf(brush: Brush): Ink {
    return this.#inks.get(brush) ?? brush.ink;
  }

  set(changes: Partial<Pick<Easel, "tool" | "width" | "symmetryName" | "cursor">>): void {
    Object.assign(this, changes);
    this.changed();
  }

  dip(ink: Ink): void {
    this.brush = this.kit.brushes.find((brush) => brush.ink.brush === ink.brush)!;
    this.#inks.set(this.brush, ink);
    if (["carry", "pick", "move"].includes(this.tool)) this.tool = "draw";
    this.changed();
  }

  /** Takes up the topmost thing in a cell as the brush. */
  pick(cell: Cell): void {
    if (isWithin(this.size, cell)) this.dip(this.#topmostAt(cell) ?? this.kit.brushes.at(-1)!.ink);
  }

  press(cell: Cell, erases = false): void {
    const { kit, tool, drawing } = this;
    if (tool === "pick") return this.pick(cell);
    if (tool === "move" || this.#stroke) return;
    if (tool === "carry") {
      const ink = isWithin(this.size, cell) && this.#topmostAt(cell);
      if (ink) this.#stroke = { before: drawing, ink, first: cell, last: cell };
      return;
    }
    if (SHAPES[tool]) cell = nearestWithin(this.size, cell);
    const chosen = this.inkOf(this.brush);
    const ink = erases ? kit.eraserOf(chosen) : chosen;
    this.#stroke = { before: drawing, ink, first: cell, last: cell };
    if (tool !== "fill") this.#paint(drawing, this.#widened([cell]), ink);
    else if (isWithin(this.size, cell)) {
      const cells = region(this.size, cell, (other) => JSON.stringify(kit.inksAt(drawing, other)));
      this.#paint(drawing, cells, ink);
    }
  }

  /** Moves the cursor, and the stroke with it. The cell may be off the map. */
  moveTo(cell: Cell): void {
    const stroke = this.#stroke;
    const cursor = isWithin(this.size, cell) ? cell : undefined;
    if (cursor && this.cursor ? !isSameCell(cursor, this.cursor) : cursor !== this.cursor) this.set({ cursor });
    if (!stroke || isSameCell(cell, stroke.last)) return;
    const shape = SHAPES[this.tool];
    const end = nearestWithin(this.size, cell);
    if (shape) this.#paint(stroke.before, this.#widened(shape(stroke.first, end)), stroke.ink);
    else if (this.tool === "carry") this.#carry(stroke, end);
    else if (this.tool === "draw") this.#paint(this.drawing, this.#widened(line(stroke.last, cell)), stroke.ink);
    stroke.last = cell;
  }

  release(): void {
    if (this.#stroke) this.change(this.drawing);
  }

  /** Takes back the stroke that is under way. */
  cancel(): void {
    if (this.#stroke) this.#show(this.#stroke.before);
  }

  /** One step, unless it leaves the file as it was. */
  change(drawing: unknown): void {
    const text = this.kit.write(drawing);
    if (text !== this.text) {
      if (this.#past.push(this.text) > UNDO_LIMIT) this.#past.shift();
      this.#future = [];
      this.text = text;
    }
    this.#show(drawing);
  }

  /** Copies each cell onto those of its images that come after it in reading order. */
  makeSymmetric(): void {
    const { kit, drawing, symmetry, size } = this;
    const isBefore = (a: Cell, b: Cell) => (a.y - b.y || a.x - b.x) < 0;
    const dabs = block({ x: 0, y: 0 }, { x: size.width - 1, y: size.height - 1 }).flatMap((cell) => {
      const images = symmetry?.imagesOf(cell) ?? [];
      if (images.some((image) => isBefore(image, cell))) return [];
      const inks = kit.inksAt(drawing, cell);
      const later = images.filter((image) => isBefore(cell, image));
      return later.flatMap((image) => inks.map((ink) => ({ ...image, ink, isImage: true })));
    });
    this.change(kit.painted(drawing, dabs));
  }

  undo(): void {
    if (this.#stroke) this.cancel();
    else this.#travel(this.#past, this.#future);
  }

  redo(): void {
    this.#travel(this.#future, this.#past);
  }

  #travel(from: string[], to: string[]): void {
    if (from.length === 0) return;
    to.push(this.text);
    this.text = from.pop()!;
    this.#show(this.kit.read(this.text));
  }

  #show(drawing: unknown): void {
    this.#stroke = undefined;
    this.drawing = drawing;
    if (this.cursor && !isWithin(this.size, this.cursor)) this.cursor = undefined;
    this.changed();
  }

  #paint(on: unknown, cells: Cell[], ink: Ink): void {
    this.drawing = this.kit.painted(on, this.#dabsOf(cells, ink));
    this.changed();
  }

  #carry({ before, first, ink }: Stroke, to: Cell): void {
    const lifted = this.#dabsOf([first], this.kit.eraserOf(ink));
    if (isSameCell(first, to)) this.#paint(before, [], ink);
    else this.#paint(this.kit.painted(before, lifted), [to], ink);
  }

  #topmostAt(cell: Cell): Ink | undefined {
    const isSomething = (ink: Ink) => JSON.stringify(ink) !== JSON.stringify(this.kit.eraserOf(ink));
    return this.kit.inksAt(this.drawing, cell).findLast(isSomething);
  }

  #widened(cells: Cell[]): Cell[] {
    const isThin = this.brush.isPiece || !WIDE_TOOLS.includes(this.tool);
    return isThin ? cells : cells.flatMap((cell) => disc(cell, this.width));
  }

  #dabsOf(cells: Cell[], ink: Ink): Dab[] {
    const { size, symmetry } = this;
    return cells.flatMap((cell) => {
      if (!isWithin(size, cell)) return [];
      const images = (symmetry?.imagesOf(cell) ?? []).filter((image) => !isSameCell(image, cell));
      return [{ ...cell, ink, isImage: false }, ...images.map((image) => ({ ...image, ink, isImage: true }))];
    });
  }
}
