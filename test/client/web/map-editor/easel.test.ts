import fc from "fast-check";
import { expect, test } from "vitest";
import { Easel } from "../../../../client/web/map-editor/easel.ts";
import { fileOf, openMapFile } from "../../../../client/web/map-editor/files.ts";
import { KITS } from "../../../../client/web/map-editor/kits/index.ts";
import { generate } from "../../../../shared/games/maze/generate.ts";
import { parseMaze } from "../../../../shared/games/maze/parse.ts";
import { namedMaps } from "../../../../shared/games/zombies/maps/named.ts";
import { parseMap } from "../../../../shared/games/zombies/maps/parse.ts";
import { misfitsOf, SYMMETRIES } from "../../../../shared/games/zombies/maps/symmetry.ts";
import { drawnMap } from "../../../shared/games/zombies/drawing.ts";

const [maze, zombies] = KITS;

const mazeOf = (rows, symmetry) => new Easel(maze, `${rows.replaceAll(" ", "\n")}\n`, symmetry);
const rowsOf = ({ text }) => text.trim().replaceAll("\n", " ");
const mapOf = (drawing, symmetry, more) =>
  new Easel(zombies, zombies.write({ ...drawnMap(drawing, more), origin: "0,0" }), symmetry);
const robotsOf = ({ drawing }) => drawing.robots.map(({ team, type, x, y }) => `${team} ${type} ${x},${y}`);

function stroke(easel, { tool = "draw", erases = false, ...ink }, first, ...rest) {
  if (ink.brush) easel.dip(ink);
  easel.set({ tool });
  easel.press({ x: first[0], y: first[1] }, erases);
  for (const [x, y] of rest) easel.moveTo({ x, y });
  easel.release();
}

const EMPTY = "..... ..... ..... .....";

test.for([
  [
    "draw",
    [
      [0, 0],
      [2, 0],
      [2, 2],
    ],
    "###.. ..#.. ..#.. .....",
  ],
  [
    "draw",
    [
      [-3, 1],
      [9, 1],
    ],
    "..... ##### ..... .....",
  ],
  [
    "line",
    [
      [0, 0],
      [4, 3],
      [2, 2],
    ],
    "#.... ##... .##.. .....",
  ],
  [
    "frame",
    [
      [1, 0],
      [9, 9],
    ],
    ".#### .#..# .#..# .####",
  ],
  [
    "block",
    [
      [3, 2],
      [0, 0],
      [2, 1],
    ],
    "..... ..##. ..##. .....",
  ],
])("the tool %s along %j", ([tool, cells, rows]) => {
  const easel = mazeOf(EMPTY);
  stroke(easel, { tool }, ...cells);
  expect(rowsOf(easel)).toBe(rows);
});

test("a fill stops at what differs, also aslant, and a wide brush lays a piece one cell wide", () => {
  const easel = mazeOf("..#.. .#... #.... .....");
  stroke(easel, { tool: "fill", brush: "rice" }, [0, 0]);
  easel.set({ width: 2 });
  stroke(easel, { brush: "wall" }, [3, 2]);
  stroke(easel, { brush: "start" }, [3, 0]);
  expect(rowsOf(easel)).toBe("**#S. *#... #..## ...##");
});

test.for([
  ["half-turn", ".S... ..... ..... ...S."],
  ["left-right", ".S.S. ..... ..... ....."],
  ["top-bottom", ".S... ..... ..... .S..."],
  ["quarters", ".S.S. ..... ..... .S.S."],
])("a maze under %s, painted or mirrored afterwards", ([symmetry, rows]) => {
  const [painted, mirrored] = [mazeOf(EMPTY, symmetry), mazeOf(".S... ..... ..... ....*", symmetry)];
  stroke(painted, { brush: "start" }, [1, 0]);
  mirrored.makeSymmetric();
  expect(rowsOf(painted)).toBe(rows);
  expect(rowsOf(mirrored)).toBe(rows);
});

const SIDE = 6;
const cell = fc.tuple(fc.integer({ min: -1, max: SIDE }), fc.integer({ min: -1, max: SIDE }));
const strokesOf = (kit) =>
  fc.array(
    fc.record({
      ink: fc.constantFrom(...kit.brushes.flatMap(({ ink, teams }) => teams?.map((team) => ({ ...ink, team })) ?? ink)),
      tool: fc.constantFrom("draw", "line", "frame", "block", "fill", "carry"),
      erases: fc.boolean(),
      width: fc.integer({ min: 1, max: 4 }),
      cells: fc.array(cell, { minLength: 1, maxLength: 3 }),
    }),
    { maxLength: 8 },
  );

function drawn(kit, symmetry, strokes, afterEach = () => {}) {
  const easel = new Easel(kit, kit.write(kit.blank({ width: SIDE, height: SIDE })), symmetry);
  afterEach(easel);
  for (const { ink, width, cells, ...how } of strokes) {
    easel.set({ width });
    stroke(easel, { ...ink, ...how }, ...cells);
    afterEach(easel);
  }
  return easel;
}

test.for(SYMMETRIES)("whatever is drawn under $name, or mirrored by it, the game finds symmetric", (symmetry) => {
  const check = (strokes, isAfterwards) => {
    const easel = drawn(zombies, isAfterwards ? undefined : symmetry.name, strokes);
    easel.set({ symmetryName: symmetry.name });
    if (isAfterwards) easel.makeSymmetric();
    const map = parseMap(easel.text);
    // A team's robot on the mirror itself can have no twin.
    const onMirror = map.robots.filter(({ x, y, team }) => {
      const image = symmetry.imageOf(map, { x, y });
      return image.x === x && image.y === y && team.length === 1;
    });
    expect(misfitsOf(map, symmetry).length).toBe(onMirror.length);
  };
  fc.assert(fc.property(strokesOf(zombies), fc.boolean(), check), { seed: 1, numRuns: 60 });
});

test.for(KITS)(
  "any drawing of $game.name is saved and opened unchanged, and undone and redone by stroke",
  async (kit) => {
    const check = async (strokes, other) => {
      const texts = [];
      const easel = drawn(kit, "half-turn", strokes, ({ text }) => text !== texts.at(-1) && texts.push(text));
      const opened = await openMapFile(fileOf({ kit, name: "a <map>", drawing: easel.drawing }), other);
      expect(opened).toEqual({ kit, name: "a-map", drawing: easel.drawing });
      for (const text of texts.slice(0, -1).reverse()) {
        easel.undo();
        expect(kit.write(easel.drawing)).toBe(text);
      }
      expect(easel.canUndo).toBe(false);
      for (const text of texts.slice(1)) {
        easel.redo();
        expect(kit.write(easel.drawing)).toBe(text);
      }
    };
    await fc.assert(fc.asyncProperty(strokesOf(kit), fc.constantFrom(...KITS), check), { seed: 1, numRuns: 60 });
  },
);

test("a new stroke ends what could be redone, and one that is taken back is no step", () => {
  const easel = mazeOf("...");
  stroke(easel, {}, [0, 0]);
  easel.undo();
  easel.press({ x: 1, y: 0 });
  easel.cancel();
  easel.release();
  expect([maze.write(easel.drawing), easel.canUndo, easel.canRedo]).toEqual(["...\n", false, true]);
  stroke(easel, {}, [2, 0]);
  expect([rowsOf(easel), easel.canRedo]).toEqual(["..#", false]);
});

test("a robot's image is of the other team, but for neutrals, zombies and Armageddon", () => {
  const easel = mapOf(". . . . . .", "left-right");
  stroke(easel, { brush: "archon", team: "B" }, [0, 0]);
  stroke(easel, { brush: "den", team: "zombie" }, [1, 0]);
  stroke(easel, { brush: "guard", team: "neutral" }, [2, 0]);
  expect(robotsOf(easel).join()).toBe(
    "B archon 0,0,A archon 5,0,zombie den 1,0,zombie den 4,0,neutral guard 2,0,neutral guard 3,0",
  );
  const alone = mapOf(". .", "left-right", { armageddon: true });
  stroke(alone, { brush: "archon", team: "A" }, [0, 0]);
  expect(robotsOf(alone)).toEqual(["A archon 0,0", "A archon 1,0"]);
});

test("erasing takes only the brush's own layer, carrying only the topmost, and picking takes that up", () => {
  const easel = mapOf("A . . . a", "left-right", { rubble: [7.5, 0, 0, 0, 7.5], parts: [3, 0, 0, 0, 3] });
  stroke(easel, { tool: "carry" }, [0, 0], [2, 0], [1, 0]);
  stroke(easel, { brush: "parts", amount: 20, erases: true }, [0, 0], [1, 0]);
  expect(robotsOf(easel)).toEqual(["A archon 1,0", "B archon 3,0"]);
  expect(easel.drawing).toMatchObject({ rubble: [7.5, 0, 0, 0, 7.5], parts: [0, 0, 0, 0, 0] });
  const picked = [0, 2, 3].map((x) => {
    easel.pick({ x, y: 0 });
    return easel.inkOf(easel.brush);
  });
  expect(picked).toEqual([{ brush: "rubble", amount: 7.5 }, { brush: "ground" }, { brush: "archon", team: "B" }]);
});

test("resizing keeps a maze's outer wall outside, and moves robots with their ground", () => {
  const resized = (easel, width, height, x, y) => {
    easel.change(easel.kit.resized(easel.drawing, { width, height }, { x, y }));
    return easel;
  };
  expect(rowsOf(resized(mazeOf("#### #S*# ####"), 6, 4, 0.5, 1))).toBe("###### #....# #.S*.# ######");
  expect(rowsOf(resized(mazeOf("S*# ..#"), 2, 3, 0, 0))).toBe("S* .. ..");
  const map = resized(mapOf("A % S $ a", "falling-diagonal"), 3, 2, 0.5, 1);
  expect(map.drawing).toMatchObject({ rubble: [0, 0, 0, 150, 0, 0], parts: [0, 0, 0, 0, 0, 50] });
  expect([robotsOf(map), map.symmetry]).toEqual([["A soldier 1,1"], undefined]);
});

test("a map that is started from the game's own is that map, with its symmetry and nothing wrong", () => {
  for (const [name, make] of Object.entries(namedMaps)) {
    const drawing = zombies.generated("7", name);
    expect(JSON.stringify(parseMap(zombies.write(drawing)).robots), name).toBe(JSON.stringify(make("7").robots));
    expect([typeof zombies.symmetryOf(drawing), zombies.review(drawing)], name).toEqual(["string", []]);
  }
  const { grid, starts } = generate("7", { width: 31, height: 21, rice: 30 });
  expect(parseMaze(maze.write(maze.generated("7")))).toEqual({ grid, starts: starts.slice(0, 1) });
});

test("a maze with no marked start shows where the game would start, and one with too many says so", () => {
  const notes = (rows) => maze.review(mazeOf(rows).drawing).map(({ level, cells }) => [level, cells.length]);
  expect([notes(".*."), notes("S*S"), notes("..."), notes("S".repeat(17))]).toEqual([
    [["note", 2]],
    [],
    [["fault", 0]],
    [
      ["fault", 0],
      ["note", 17],
    ],
  ]);
});

test("a file that no game reads gets the complaint of the parser that it was meant for", async () => {
  const open = (name, text, usual) => openMapFile(new File([text], name), usual);
  await expect(open("a.XML", "<object-stream>", maze)).rejects.toThrow("a.XML: line 1: the file is cut short");
  await expect(open("a.txt", "#?#", zombies)).rejects.toThrow('a.txt: line 1, column 2: "?" is not part of a maze');
  await expect(open("a", "#?#", zombies)).rejects.toThrow("a: line 1: this is not valid XML");
  await expect(open("a.txt", Uint8Array.of(0xff, 0xfe, 35, 0), maze)).rejects.toThrow("is not UTF-8 text");
  expect((await open("a.xml.txt", mapOf("A a").text, maze)).kit).toBe(zombies);
});
