import type { ContestView, StageView } from "../../../shared/event/views.ts";
import { nameWidthOf } from "./name-width.ts";

/** In em. `besideName` is what a card needs for its number, a seat's shape and a score. */
export const CARD = { leastWidth: 13.4, besideName: 5.8, height: 3.1, gapX: 1.6, pitchY: 3.5 };
const HEADING = 1.9;

/** `x` and `y` are its top left corner, in em. */
export type Node = { contest: ContestView; x: number; y: number; feeders: Node[] };

export type Tree = { titles: string[]; nodes: Node[]; cardWidth: number; width: number; height: number };

/** In em. Cards widen for long names until the tree fills `room`, and in any case up to `cardRoom`. */
export type Room = { room?: number; cardRoom?: number };

/** The width of a projector's slide, in its smallest type. */
const USUAL_ROOM = 76;

/** The stages of each tree of a bracket: the one that ends in the final, and any losers' side. */
export const sidesOf = (stages: readonly StageView[]): StageView[][] =>
  [false, true]
    .map((isLosers) => stages.filter(({ side }) => (side === "losers") === isLosers))
    .filter((side) => side.length > 0);

export const playedIn = ({ contests }: StageView) => contests.filter(({ kind }) => kind !== "bye");

/** Gives each stage a column, and puts each contest midway between those whose winners meet in it. Byes take no room. */
export function treeOf(stages: readonly StageView[], room: Room = {}): Tree {
  const cardWidth = cardWidthOf(stages, room);
  const pitchX = cardWidth + CARD.gapX;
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
    const node = { contest, x: column * pitchX, y, feeders };
    nodes.push(node);
    return [node];
  }

  for (const { contests } of stages.toReversed()) for (const { id } of contests) place(id);
  return {
    titles: stages.map(({ title }) => title),
    nodes: nodes.sort((a, b) => a.x - b.x),
    cardWidth,
    width: stages.length * pitchX - CARD.gapX,
    height: HEADING + rows * CARD.pitchY,
  };
}

function cardWidthOf(stages: readonly StageView[], { room = USUAL_ROOM, cardRoom = 0 }: Room): number {
  const names = stages.flatMap(playedIn).flatMap(({ slots }) => slots.flatMap(({ entrant }) => entrant ?? []));
  const share = Math.floor((room + CARD.gapX) / stages.length - CARD.gapX);
  return Math.max(CARD.leastWidth, Math.min(CARD.besideName + nameWidthOf(names), Math.max(share, cardRoom)));
}
