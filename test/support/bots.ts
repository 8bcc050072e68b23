// Bots as users would write them, as the text of their files.

import { readFileSync } from "node:fs";
import { packagePath } from "../../server/paths.ts";

export const starter = (path) => readFileSync(packagePath(`client/starters/${path}`), "utf8");

/** Wanders by its memory and its seed, so any lost or repeated turn changes the match. */
export const WANDERER_TS = `
import { maze } from "ringside";
export default {
  act(view: maze.View, { memory, random }) {
    memory.turns = (memory.turns ?? 0) + 1;
    if (view.maze[view.y][view.x] === maze.RICE) return "EAT";
    return ["UP", "DOWN", "LEFT", "RIGHT"][(memory.turns + Math.floor(random() * 3)) % 4];
  },
};`;

/** A Python bot whose `act(turn)` has this body. */
export const python = (body, prelude = "") => `
import json, os, subprocess, sys, time
${prelude}
def act(turn):
    view = turn["view"]
    ${body}
for line in sys.stdin:
    message = json.loads(line)
    if message["type"] == "turn":
        print(json.dumps({"id": message["id"], "action": act(message)}), flush=True)
`;

export const CIRCLER_PY = python(
  `return "EAT" if view["maze"][view["y"]][view["x"]] == 2 else ["UP", "LEFT", "DOWN", "RIGHT"][turn["round"] * 7 // 11 % 4]`,
);

/** The same bot, for a plain WebSocket. */
export const circler = (view, { round }) =>
  view.maze[view.y][view.x] === 2 ? "EAT" : ["UP", "LEFT", "DOWN", "RIGHT"][Math.floor((round * 7) / 11) % 4];

export const NO_FAULTS = { late: 0, invalid: 0, skipped: 0 };
