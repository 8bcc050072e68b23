import type { ContestView, StageView } from "../../../shared/event/views.ts";

/** In em. A pitch is from one card to the next. */
export const CARD = { width: 13.4, height: 3.1, pitchX: 15, pitchY: 3.5 };
const HEADING = 1.9;

/** `x` and `y` are its top left corner, in em. */
export type Node = { contest: ContestView; x: number; y: number; feeders: Node[] };

export type Tree = { titles: string[]; nodes: Node[]; width: number; height: number };

/** The stages of each tree of a bracket: the one that ends in the final, and any losers' side. */
export const sidesOf = (stages: readonly StageView[]): StageView[][] =>
  [false, true]
    .map((isLosers) => stages.filter(({ side }) => (side === "losers") === isLosers))
    .filter((side) => side.length > 0);

export const playedIn = ({ contests }: StageView) => contests.filter(({ kind }) => kind !== "bye");

/** Gives each stage a column, and puts each contest midway between those whose winners meet in it. Byes take no room. */
export function treeOf(stages: readonly StageView[]): Tree {
  const unplaced = new Map(
    stages.flatMap((stage, column) => playedIn(stage).map((contest) => [contest.id, { contest, column }] as const)),
  );
  const nodes: Node[] = [];
  let rows = 0;

  function place(id: string): Node[] {
    const found = unplaced.get(id);
    if (!found) return [];
    unplaced.delete(id);
    const { contest, column } = found;
    const feeders = contest.slots.flatMap(({ from }) => (from?.take === "winner" ? place(from.contest) : []));
    const y = feeders.length > 0 ? (feeders[0]!.y + feeders.at(-1)!.y) / 2 : HEADING + CARD.pitchY * rows++;
    const node = { contest, x: column * CARD.pitchX, y, feeders };
    nodes.push(node);
    return [node];
  }

  for (const { contests } of stages.toReversed()) for (const { id } of contests) place(id);
  return {
    titles: stages.map(({ title }) => title),
    nodes: nodes.sort((a, b) => a.x - b.x),
    width: (stages.length - 1) * CARD.pitchX + CARD.width,
    height: HEADING + rows * CARD.pitchY,
  };
}
