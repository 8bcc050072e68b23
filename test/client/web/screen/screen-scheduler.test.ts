import { expect, test } from "vitest";
import {
  BOARD_MS,
  EXIT_MS,
  ScreenScheduler,
  STALL_MS,
  WALL_MS,
} from "../../../../client/web/screen/screen-scheduler.ts";
import { PATIENCE_MS } from "../../../../server/event/projector/projector.ts";

const match = (id, purpose = "tournament", more = {}) => ({
  ...{ id, purpose, players: ["a", "b"], round: 0, audience: "live" },
  ...more,
});
const matches = (ids, purpose) => [...ids].map((id) => match(id, purpose));
const cup = { id: "cup", status: "running" };
const FAR = { isOver: false, leftMs: 100_000, closeness: 0 };
const CLOSE = { isOver: false, leftMs: 9000, closeness: 0.95 };
const OVER = { isOver: true, leftMs: 0, closeness: 0 };

/** A projector that is asked once a second. What it is told stays so, but for what it is told was shown. */
function projector(first = {}) {
  const scheduler = new ScreenScheduler();
  const world = {
    due: [],
    pin: null,
    running: [],
    favourites: [],
    outlooks: {},
    hasReel: false,
    moves: true,
    ...first,
  };
  let now = 0;
  const on = () => `${scheduler.item.match?.id ?? scheduler.item.kind}${scheduler.isParting ? " parting" : ""}`;
  function next({ hasEnded = false, named = "", ...changes } = {}) {
    Object.assign(world, changes);
    now += 1000;
    if (world.moves) scheduler.moved(now);
    const outlooks = { get: (id) => (id in world.outlooks ? world.outlooks[id] : FAR) };
    scheduler.update({ ...world, outlooks, hasEnded, named: new Set(named) }, now);
    return on();
  }
  /** All that is on in that time, in order. */
  function during(ms, changes) {
    const shown = [next(changes), ...Array.from({ length: Math.ceil(ms / 1000) - 1 }, () => next())];
    return shown.filter((item, at) => item !== shown[at - 1]);
  }
  const tiles = () => scheduler.wall.tiles.map(({ match }) => match.id).join("");
  return { scheduler, next, during, tiles };
}

/** One that has just put up what these matches of a tournament call for. */
function showing(ids) {
  const screen = projector({ running: matches(ids), tournament: cup });
  while (screen.next() === "stages");
  return screen;
}

test("it picks the best-placed pair, and leaves it only for a higher priority, saying how it stands", () => {
  const running = [match("low", "ladder", { players: ["a", "z"] }), match("top", "ladder", { players: ["c", "b"] })];
  const { next, during } = projector({ running, favourites: ["a", "b", "c"] });
  expect(next()).toBe("top");
  expect(during(30_000, { running: [...running, match("better", "ladder")] })).toEqual(["top"]);
  expect(during(30_000, { running: [...running, match("ordered", "organiser")] })).toEqual([
    ...["top", "top parting", "lobby", "ordered"],
  ]);
});

test("a pinned podium comes back long after the tournament, and stays until it is taken down", () => {
  const { during } = projector({ tournament: { ...cup, status: "finished" } });
  expect(during(2 * BOARD_MS.podium, { running: matches("a", "ladder") }).at(-1)).toBe("a");
  const pinned = { pin: { kind: "podium" }, hasReel: true };
  expect(during(3 * BOARD_MS.podium, pinned)).toEqual(["a", "a parting", "podium"]);
  expect(during(1000, { pin: null })).toEqual(["reel"]);
});

test("a match that stands still gives way, but one that is due only to another that is", () => {
  const [first, second] = matches("12", "ladder");
  const { next, during } = projector({ running: [first, second], moves: false });
  expect(next()).toBe("1");
  expect(during(2 * STALL_MS, { running: [{ ...first, pause: "Paused." }, second] }).at(-1)).toBe("2");
  const [final, other] = [match("final", "tournament", { pause: "Paused." }), match("other")];
  expect(during(10 * STALL_MS, { running: [match("ordered", "organiser")], due: [final, other] }).at(-1)).toBe("final");
  expect(during(20_000, { running: [final], due: [other, final] })).toEqual([
    ...["final", "final parting", "lobby", "other"],
  ]);
});

test.for([
  ["a final", { due: [match("next")] }, "next"],
  ["a match of higher priority", { running: [match("next", "organiser")] }, "next"],
  ["a pinned match", { pin: { kind: "match", match: match("next") } }, "next"],
  ["the pinned wall", { pin: { kind: "wall" }, running: matches("xy") }, "wall"],
  ["the pinned bracket", { pin: { kind: "bracket" } }, "stages"],
])(
  "before %s, a match that is over but shown behind play gets its ending, and then the bracket",
  ([, cause, after]) => {
    const { scheduler, next, during } = showing("s");
    expect(during(15_000, { running: [], ...cause })).toEqual(["s"]);
    expect(scheduler.isLeaving).toBe(true);
    expect(next({ hasEnded: true })).toBe("stages");
    expect(during(BOARD_MS.beforeDue - 1000)).toEqual(["stages"]);
    expect(during(BOARD_MS.beforeOfficial).at(-1)).toBe(after);
  },
);

test("a match that is nearly over is waited for, and one that never ends still makes way in the server's time", () => {
  const { during } = showing("s");
  const nearly = { due: [match("final")], outlooks: { s: { ...FAR, leftMs: 3000 } } };
  expect(during(EXIT_MS.nearlyOver - 3000, nearly)).toEqual(["s"]);
  expect(during(PATIENCE_MS - EXIT_MS.nearlyOver, { running: [] })).toEqual(["s", "s parting", "stages", "final"]);
});

test("a match is seen to its end before the podium, which takes turns with the reel and outlasts casual play", () => {
  const { next, during } = showing("f");
  const over = { running: matches("c", "ladder"), tournament: { ...cup, status: "finished" }, hasReel: true };
  expect(during(5000, over)).toEqual(["f"]);
  expect(during(30_000, { hasEnded: true })).toEqual(["podium", "reel"]);
  expect(next({ hasEnded: true })).toBe("podium");
  expect(during(BOARD_MS.podium)).toEqual(["podium", "reel"]);
  expect(during(BOARD_MS.usual + 1000, { hasEnded: true }).at(-1)).toBe("c");
});

test("while a tournament waits for its go, the bracket stays up in place of the ladder", () => {
  const { next, during } = projector({ running: matches("c", "ladder") });
  expect(next()).toBe("c");
  expect(during(600_000, { tournament: cup })).toEqual(["c", "c parting", "stages"]);
});

test("a pinned match stays whatever starts, makes way for a final, and returns after it", () => {
  const pin = { kind: "match", match: match("old") };
  const { next, during } = projector({ pin, moves: false });
  expect(next()).toBe("old");
  expect(during(600_000, { running: matches("xyz", "organiser"), tournament: cup })).toEqual(["old"]);
  expect(during(PATIENCE_MS, { due: [match("final")] }).at(-1)).toBe("final");
  expect(during(10_000, { due: [], hasEnded: true })).toEqual(["stages", "old"]);
});

test("the wall has nine boards at most, and each keeps its place until it has named its winner", () => {
  const { next, during, tiles } = showing("abcdefghijk");
  expect([next(), tiles()]).toEqual(["wall", "abcdefghi"]);
  during(5000, { running: matches("acdefghijk") });
  expect(tiles()).toBe("abcdefghi");
  next({ named: "b" });
  expect(tiles()).toBe("ajcdefghi");
});

test("the wall does not grow for the next round's matches while the last are naming their winners", () => {
  const { next, during, tiles } = showing("abc");
  during(3000, { running: matches("xyz") });
  expect(tiles()).toBe("abc");
  next({ named: "abc" });
  expect(tiles()).toBe("xyz");
});

test("the wall goes to a match that stays close, holds it to its end, and comes back for the others' endings", () => {
  const { next, during } = showing("abc");
  for (let flicker = 0; flicker < 10; flicker++) {
    expect(next({ outlooks: { b: flicker % 2 ? FAR : CLOSE } })).toBe("wall");
  }
  expect(during(3000, { outlooks: { b: CLOSE } })).toEqual(["wall", "b"]);
  expect(during(20_000, { outlooks: { a: CLOSE, b: { ...CLOSE, closeness: 0.7 } } })).toEqual(["b"]);
  expect(during(8000, { running: [], outlooks: { a: OVER, c: OVER }, hasEnded: true })).toEqual(["wall"]);
  expect(next({ named: "ac" })).toBe("stages");
});

test("a match that is close no longer goes back to the wall, but not at once", () => {
  const { next, during } = showing("abc");
  while (next({ outlooks: { b: CLOSE } }) === "wall");
  expect(during(WALL_MS.least, { outlooks: {} })).toEqual(["b"]);
  expect(during(2 * WALL_MS.least)).toEqual(["b", "wall"]);
});

test("the table gets its turns while the wall's matches go on, unless the wall is pinned", () => {
  const { during, tiles } = showing("abc");
  expect(during(2 * WALL_MS.usual + 10_000)).toEqual(["wall", "stages", "wall", "stages"]);
  expect(during(600_000, { pin: { kind: "wall" }, outlooks: { b: CLOSE } })).toEqual(["stages", "wall"]);
  expect(tiles()).toBe("abc");
});

test("before a final, the matches that ended while the table was up name their winners", () => {
  const { next, during } = showing("abc");
  while (next() === "wall");
  expect(during(10_000, { running: [], due: [match("final")] })).toEqual(["stages", "wall"]);
  expect(during(10_000, { named: "abc" })).toEqual(["stages", "final"]);
});

test("a premiere that is put off before it begins gives way to the bracket", () => {
  const { next, during } = projector({ tournament: cup, due: [match("final")], outlooks: { final: undefined } });
  expect(during(BOARD_MS.beforeDue + 2000).at(-1)).toBe("final");
  expect(next({ due: [] })).toBe("stages");
});

test("a pinned replay goes as soon as its pin does", () => {
  const old = match("old", "ladder", { status: "finished" });
  const { next, during } = projector({ pin: { kind: "match", match: old }, outlooks: { old: OVER } });
  expect(during(20_000).at(-1)).toBe("old");
  expect(next({ pin: null })).toBe("lobby");
});

test("a page that is opened in the middle of a premiere goes straight to it", () => {
  const { next } = projector({ tournament: cup, due: [match("final", "tournament", { status: "running" })] });
  expect(next()).toBe("final");
});
