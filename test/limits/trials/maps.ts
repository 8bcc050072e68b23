import { expect } from "vitest";
import { Easel } from "../../../client/web/map-editor/easel.ts";
import { KITS } from "../../../client/web/map-editor/kits/index.ts";
import { drawnMap } from "../../shared/games/zombies/drawing.ts";
import { scratch } from "../../support/cli.ts";
import { command, expectRefusal, many, onPausedServer, requestEdge, text, tryEdge, tryFilling } from "../edges.ts";

const [mazes, zombies] = KITS;

const MAZE = "S.*\n...\n";

const zombiesMap = (drawing, more) => zombies.write({ ...drawnMap(drawing, more), origin: "0,0" });
const add = (server, game, text, name = "map") => server.post("maps", { game, name, text });
const addZombies = (server, ...map) => add(server, "zombies", zombiesMap(...map));

export const MAPS = {
  "Map file"(limit) {
    const cwdWith = (bytes) => scratch({ "map.xml": zombiesMap("A.a").padEnd(bytes) });
    const play = (bytes) => command("match zombies --map map.xml --bot random --bot random --rounds 1", cwdWith(bytes));
    return tryEdge(limit, play, "larger than the limit");
  },

  "Files in a folder given to `--map`"(limit) {
    const cwdWith = (count) => scratch(Object.fromEntries(many(count, (at) => [`maps/${at}.txt`, MAZE])));
    const play = (count) => command("compare maze greedy random --map maps --rounds 1 --max-pairs 1", cwdWith(count));
    return tryEdge(limit, play, "may hold 1000 files", limit * 10);
  },

  "Maze file": requestEdge((server, length) => add(server, "maze", MAZE.padEnd(length, "\n")), "over 1 MB", 2e6),
  "Side of a maze": requestEdge(
    (server, side) => add(server, "maze", `${"S*".padEnd(side, ".")}\n${`${".".repeat(side)}\n`.repeat(side - 1)}`),
    "201 at most",
    990,
  ),
  "Side of a zombies map": requestEdge(
    (server, side) => addZombies(server, `${"Aa".padEnd(side, ".")}\n${`${".".repeat(side)}\n`.repeat(side - 1)}`),
    /width.*100/,
    400,
  ),
  "Rubble on a square": requestEdge(
    (server, rubble) => addZombies(server, "A.a", { rubble: [0, rubble, 0] }),
    /rubble/i,
  ),
  "Parts on a square": requestEdge((server, parts) => addZombies(server, "A.a", { parts: [0, parts, 0] }), /parts/i),

  "Nesting of XML in a zombies map": onPausedServer(async (server) => {
    await expectRefusal(() => add(server, "zombies", "<a>".repeat(600_000)), "nested too deeply");
    await addZombies(server, "A.a");
  }),

  "Maps added to an event": onPausedServer((server, limit) =>
    tryFilling(limit, (at) => add(server, "maze", MAZE, `map ${at}`), /429 .*256/),
  ),
  "Name of an added map": requestEdge((server, length) => add(server, "maze", MAZE, text(length)), /than 40|most 200/),

  "Undo steps in the map editor"(limit) {
    const easel = new Easel(mazes, "...\n");
    for (let stroke = 0; stroke < limit * 10; stroke++) {
      easel.press({ x: 0, y: 0 }, stroke % 2 === 1);
      easel.release();
    }
    let steps = 0;
    for (; easel.canUndo; steps++) easel.undo();
    expect(steps).toBe(limit);
  },
};
