// It is a part of "ringside/game", which is also loaded where there is no DOM.
import type { GridScene } from "../../../../shared/games/grid-scene.ts";
import { capitalised } from "../../../../shared/words.ts";
import { middleOf } from "../plane.ts";
import type { Renderer, Words } from "../renderer.ts";
import { cellUnder, counterAt, countersOf, isSeat, sizeOf } from "./board.ts";
import { drawPlay } from "./play.ts";
import { drawCells } from "./terrain.ts";

const rowsOf = ({ board }: GridScene) => String(board.map((row) => row.length));

/** Draws a scene's `board` as a grid of pieces, one unit to a cell. A plug-in with no renderer of its own gets this one. */
const gridRenderer: Renderer<GridScene> = {
  size: sizeOf,
  drawTerrain: drawCells,
  terrainChanged: (previous, next) => rowsOf(previous) !== rowsOf(next),
  draw: drawPlay,
  centreOf: (_, [x, y]) => middleOf({ x, y }),
  scoreLabel: "score",
  // The usual total is the rounds in the lead, and many board games have no score until their last move.
  totals: () => [],

  inspect(scene, point) {
    const { x, y } = cellUnder(point);
    if (scene.board[y]?.[x] === undefined) return [];
    const { seat = null, label = "empty" } = counterAt(scene, { x, y }) ?? {};
    const what: Words = seat === null ? [label || "blocked"] : [{ seat }, ...(label ? [`, ${label}`] : [])];
    return [[`x ${x}, y ${y}: `, ...what]];
  },

  describe(event) {
    const { seat, text } = (event ?? {}) as { seat?: unknown; text?: unknown };
    if (typeof text !== "string" || text === "") return null;
    return { words: isSeat(seat) ? [{ seat }, ` ${text}`] : [text] };
  },

  ending(reason) {
    if (reason === "round-limit") return "The rounds ran out";
    return capitalised(reason.replace(/[-_]/g, " "));
  },

  figures(scene, seat) {
    const pieces = countersOf(scene).filter((counter) => counter.seat === seat).length;
    return [{ label: pieces === 1 ? "piece" : "pieces", value: pieces }];
  },
};

export default gridRenderer;
