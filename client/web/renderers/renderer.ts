/// <reference lib="dom" preserve="true" />

/**
 * The default export of a game's renderer: one ES module that imports only types from the page.
 * It displays what it is told and decides nothing. The canvas comes scaled, so that one unit is about one cell.
 */
export interface Renderer<Scene = unknown, Event = unknown> {
  /** The board's extent, in units. */
  size(scene: Scene): { width: number; height: number };
  /** The lower canvas, drawn again only when `terrainChanged` says so or the camera moves. */
  drawTerrain(ctx: CanvasRenderingContext2D, scene: Scene, paint: Paint): void;
  terrainChanged(previous: Scene, next: Scene): boolean;
  /** The upper canvas, cleared and drawn for every animation frame. */
  draw(ctx: CanvasRenderingContext2D, motion: Motion<Scene, Event>, paint: Paint): void;
  /** The middle of a cell given in the game's own coordinates, for a bot's debug dots and lines. */
  centreOf(scene: Scene, cell: readonly [number, number]): Point;
  /**
   * What is under the pointer, a line each, starting with the cell's coordinates. Empty off the board.
   * With a `fogSeat`, leave out what that seat cannot see.
   */
  inspect(scene: Scene, point: Point, fogSeat?: number | null): Words[];
  /** An event's line in the feed, or `null` for one too ordinary to tell. */
  describe(event: Event): Line | null;
  /** An ending's `reason` in words, such as "All the rice is eaten". */
  ending(reason: string): string;
  /** What the score counts, such as "rice". */
  scoreLabel: string | ((scene: Scene) => string);
  /** Figures for a seat's card, beside its score. */
  figures?(scene: Scene, seat: number): { label: string; value: string | number }[];
  /** One line on what is coming, such as the next wave. */
  status?(scene: Scene): string;
  /**
   * Where things happen in a round, for the automatic camera, the sound and the reel of best moments.
   * With a `fogSeat`, leave out what that seat cannot see.
   */
  hotspots?(change: Change<Scene, Event>, fogSeat: number | null): Hotspot[];
  /** What tells the match's story, beside the score. */
  charts?: Chart<Scene>[];
  /** A few telling figures for the result card, from all of the match's rounds. */
  totals?(rounds: readonly Round<Scene, Event>[]): { label: string; bySeat: number[] }[];
  /** The kinds of piece that a newcomer must be told. Each is drawn one unit wide, around the origin. */
  legend?: { label: string; draw(ctx: CanvasRenderingContext2D, paint: Paint): void }[];
  /** With this, a piece can be clicked. */
  selectable?: Selectable<Scene>;
  /** With these, a person can take a seat against the house bots. */
  controls?: Controls;
}

export interface Selectable<Scene = unknown> {
  /** The pieces that can be clicked. With a `fogSeat`, leave out those that this seat cannot see. */
  pieces(scene: Scene, fogSeat: number | null): Piece[];
  /** The state of a piece that is in the scene. `view` is its own seat's, where the viewer may know that. */
  facts?(scene: Scene, id: Piece["id"], view: unknown): { label: string; value: string | number }[];
  /** How far a piece that is in the scene reaches, widest first. */
  ranges?(scene: Scene, id: Piece["id"]): Range[];
}

export type Piece = {
  /** The same from its first round to its last, and never another's. A bot gives it with its notes. */
  id: number | string;
  /** Who commands it, if anyone does. */
  seat: number | null;
  /** Such as "soldier 312". */
  name: string;
  /** Its middle, and how many units wide it is. */
  at: Point;
  size: number;
};

/** Each of `cells` is a list of corners. A range that `harms` is drawn as a danger. */
export type Range = { label: string; cells: Point[][]; harms?: boolean };

/** How a person plays. Like a bot, they go by the seat's view and set-up alone. */
export interface Controls<View = unknown, Action = unknown, Setup = unknown> {
  buttons: Button<View, Action>[];
  /** What a tap on the board does, in a sentence. */
  hint?: string;
  /** The action for a tap, if any. With `again`, it is asked again next round, as for a walk. */
  tap?(point: Point, view: View, setup: Setup): { action: Action; again?: boolean } | undefined;
}

export interface Button<View = unknown, Action = unknown> {
  label: string;
  /** Shown in place of the label, such as an arrow. */
  symbol?: string;
  /** By `KeyboardEvent.key`, with letters in lower case. The first is shown. */
  keys: string[];
  /** On the pad, each from 1. */
  place: [column: number, row: number];
  /** `undefined` while it cannot be done. */
  action(view: View): Action | undefined;
}

export type Point = { x: number; y: number };

/** Text, in which a seat stands for that bot's shape and name. */
export type Words = (string | { seat: number })[];

export type Line = {
  words: Words;
  /** Whether it is marked on the timeline. */
  key?: boolean;
  /** Whether it replaces the same words of the last two seconds, with a count. That is for chatter, and not for moves. */
  merge?: boolean;
};

/** One line for the whole match, such as the rice that is left, or a list with one for each seat. */
export type Chart<Scene = unknown> = { label: string; value(scene: Scene): number | number[] };

/**
 * A `weight` of 0 is a piece at rest that a wide shot should hold. Otherwise 1 is a bite or a shot, 10 is a piece
 * lost, and 100 may decide the match.
 */
export type Hotspot = Point & { weight: number; sound?: Sound };

export type Sound = "nibble" | "bump" | "shot" | "hit" | "gain" | "fall" | "knockout" | "rise" | "alarm";

/** A scene, with the events that led to it. */
export type Round<Scene, Event> = { scene: Scene; events: readonly Event[] };

export type Change<Scene, Event> = {
  previous: Scene;
  next: Scene;
  /** What happened between the two scenes. */
  events: readonly Event[];
};

export type Motion<Scene, Event> = Change<Scene, Event> & {
  /** From 0 to 1 through the round. It is 1 when paused, after a seek, and under reduced motion. */
  progress: number;
  /** `progress` eased over the round's first 70%, for moves. Hits belong in the rest. */
  eased: number;
  /** How long a round lasts at normal speed. */
  paceMs: number;
  /** How far into the match this is at normal speed, for whatever moves by itself, such as a tail. */
  timeMs: number;
  /** Under reduced motion, nothing may move by itself or linger. */
  still: boolean;
  /** That many rounds before `next`, for what outlasts a round. `undefined` before the start, and while it loads. */
  earlier(rounds: number): Round<Scene, Event> | undefined;
};

export interface Paint {
  colors: Record<"page" | "board" | "card" | "grid" | "wall" | "text" | "quiet" | "danger", string>;
  /** Device pixels to a unit, for line widths and for leaving out detail too small to see. */
  pixels: number;
  /** The seat whose fog of war is shown: hide what it cannot see. */
  fogSeat: number | null;
  colorOf(seat: number): string;
  /** 1, or less for a seat that is dimmed because another is in focus. */
  opacityOf(seat: number): number;
  /** A seat's shape in its colour, outlined, `size` units wide. It is dimmed, and marked as the viewer's own, as needed. */
  piece(ctx: CanvasRenderingContext2D, seat: number, at: Point, size: number): void;
  /**
   * Puts the seat's name beside its piece, which is `size` units wide. Names are drawn last, at a size that can be
   * read, and clear of each other. Of two for one seat that are close together, the first is kept.
   */
  name(seat: number, at: Point, size: number): void;
  /** Fills the current path with the stripes that mean a hazard. */
  hatch(ctx: CanvasRenderingContext2D, color: string): void;
  /** Centred text, `size` units high. */
  label(ctx: CanvasRenderingContext2D, text: string, at: Point, size: number, color: string): void;
}
