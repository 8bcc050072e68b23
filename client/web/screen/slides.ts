import type { ContestView, StageView, TournamentView } from "../../../shared/event/views.ts";
import { TRAITS } from "../../../shared/tournament/formats/traits.ts";
import { playedIn, sidesOf, type Tree, treeOf } from "../tournament/tree.ts";

/** The room for a slide, in em of the smallest type that the back row can read. */
const AREA = { width: 76, height: 34 };
const TREE_COLUMNS = 5;
const CARD_PITCH = 15.2;
const TABLE_ROWS = 20;
const TABLE_COLUMNS = 2;

/**
 * One with no `title` is headed by how far the tournament has come. `width` and `height` are in em, so that a small
 * slide can be scaled up to fill the screen.
 */
export type Slide = { title: string; width: number; height: number } & (
  | { kind: "trees"; trees: Tree[] }
  | { kind: "cards"; contests: ContestView[]; columns: number }
  | { kind: "table"; from: number; rows: number; columns: number }
  | { kind: "cross" }
);

const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);

/** A tournament, cut into slides that each fit the projector. The first matters most. `cross` is its cross table's size. */
export function slidesOf(tournament: TournamentView, cross?: typeof AREA): Slide[] {
  const { format, stages, currentStage, standings } = tournament;
  const { layout, contest } = TRAITS[format];
  const trees = layout === "bracket" && treesAround(stages);
  if (trees) return [trees];
  const playing = stages.filter(({ contests }) => contests.some(({ status }) => status === "playing"));
  const cards = playing.flatMap(cardsOf);
  const hasBegun = stages[currentStage]!.contests.some(({ fixtures }) => fixtures[0]?.result);
  if (layout !== "table") {
    const justPlayed = hasBegun ? [] : stages.slice(0, currentStage).slice(-1);
    const slides = [...cards, ...justPlayed.flatMap(cardsOf)];
    return slides.length > 0 ? slides : tablesOf(standings.length);
  }
  if (currentStage === 0 && !hasBegun) return cardsOf(stages[0]!);
  const [top, ...rest] = tablesOf(standings.length);
  if (cross && cross.width <= AREA.width && cross.height <= AREA.height)
    return [top!, { kind: "cross", title: "", ...cross }];
  return contest === "solo" ? [top!, ...rest] : [top!, ...cards, ...rest];
}

/** The bracket from as far back as fits, if its current rounds fit at all. */
function treesAround(stages: StageView[]): Slide | undefined {
  for (let back = TREE_COLUMNS - 1; back >= 0; back--) {
    const trees = sidesOf(stages).map((side) => {
      const open = side.findIndex(({ finished }) => !finished);
      const from = Math.max(0, (open < 0 ? side.length - 1 : open) - back);
      return treeOf(side.slice(from, from + TREE_COLUMNS));
    });
    const height = sum(trees.map((tree) => tree.height)) + trees.length - 1;
    const width = Math.max(...trees.map((tree) => tree.width));
    if (height <= AREA.height) return { kind: "trees", title: "", trees, width, height };
  }
  return undefined;
}

function cardsOf(stage: StageView): Slide[] {
  const all = playedIn(stage);
  const pitch = 1.55 * all[0]!.slots.length + 0.8;
  const mostColumns = Math.floor(AREA.width / CARD_PITCH);
  const most = mostColumns * Math.max(1, Math.floor(AREA.height / pitch));
  return Array.from({ length: Math.ceil(all.length / most) }, (_, page): Slide => {
    const contests = all.slice(page * most, (page + 1) * most);
    const shapes = Array.from({ length: mostColumns }, (_, at) => {
      return { columns: at + 1, width: (at + 1) * CARD_PITCH, height: Math.ceil(contests.length / (at + 1)) * pitch };
    });
    const scaleOf = ({ width, height }: typeof AREA) => Math.min(AREA.width / width, AREA.height / height);
    return { kind: "cards", title: stage.title, contests, ...shapes.sort((a, b) => scaleOf(b) - scaleOf(a))[0]! };
  });
}

function tablesOf(entrants: number): Slide[] {
  const most = TABLE_ROWS * TABLE_COLUMNS;
  return Array.from({ length: Math.ceil(entrants / most) }, (_, page): Slide => {
    const count = Math.min(most, entrants - page * most);
    const columns = count > 14 ? TABLE_COLUMNS : 1;
    const rows = Math.ceil(count / columns);
    const size = { width: (AREA.width / TABLE_COLUMNS) * columns, height: 1.6 * (rows + 1) };
    return { kind: "table", title: "", from: page * most, rows, columns, ...size };
  });
}
