// Which taps on a grid mean which action. Each action is tried, and the cells that it changes are its taps.

import { isSameCell } from "../../../shared/games/board.ts";
import { type GridScene, hasGridScene } from "../../../shared/games/grid-scene.ts";
import { sizeOf } from "../renderers/grid/board.ts";
import { changesOf, isStacked } from "../renderers/grid/changes.ts";
import type { Point, Renderer } from "../renderers/renderer.ts";
import type { HumanMatch } from "./human-match.ts";
import { legalActions, tryOut } from "./legal-actions.ts";

/** An action that brings a piece `to` a cell, perhaps `from` another. One that `falls` there has its whole column. */
export type Choice = { action: unknown; from?: Point; to?: Point; falls?: boolean };

/** With more actions than this, trying each would hold up the page. */
const MOST_TRIALS = 1000;

/** What the person may do now, or `undefined` if that cannot be listed. */
export function choicesOf(match: HumanMatch, renderer: Renderer): Choice[] | undefined {
  const actions = legalActions(match, match.seat);
  if (!actions || actions.length > MOST_TRIALS || !isGrid(match, renderer))
    return actions?.map((action) => ({ action }));
  const now = match.simulation.scene() as GridScene;

  return actions.map((action) => ({
    action,
    ...cellsOf(now, (tryOut(match, match.seat, action)?.scene ?? now) as GridScene, match.seat),
  }));
}

/** A game's own renderer may lay its board out in another way. */
function isGrid({ simulation }: HumanMatch, renderer: Renderer): boolean {
  if (!hasGridScene(simulation.game)) return false;
  const scene = simulation.scene() as GridScene;
  const [drawn, grid] = [renderer.size(scene), sizeOf(scene)];
  return drawn.width === grid.width && drawn.height === grid.height;
}

function cellsOf(now: GridScene, next: GridScene, seat: number): Omit<Choice, "action"> {
  const { placed, moved, turned, taken } = changesOf(now, next);
  const moves = moved.filter(({ to }) => to.seat === seat);
  if (moves.length === 1) return moves[0]!;
  const own = placed.filter((counter) => counter.seat === seat);
  if (own.length === 1) return { to: own[0]!, falls: isStacked(next) };
  const [only, other] = [...placed, ...taken, ...[...turned, ...moved].map(({ to }) => to)];
  return only && !other ? { to: only } : {};
}

/**
 * The choices that a tap on a cell leaves, after earlier taps had left `some`. One `isMade` by a tap on where it alone
 * leads. A tap on a piece picks it up, and a tap on anything else starts again.
 */
export function narrow(all: Choice[], some: Choice[], cell: Point): { left: Choice[]; isMade: boolean } {
  const byColumn = all.every(({ to, falls }) => !to || falls);
  const reaching = some.filter(({ to }) => to && (byColumn ? to.x === cell.x : isSameCell(to, cell)));
  if (reaching.length > 0) return { left: reaching, isMade: reaching.length === 1 };
  const leaving = all.filter(({ from }) => from && isSameCell(from, cell));
  return { left: leaving.length > 0 ? leaving : all, isMade: false };
}
