import { join } from "node:path";
import { expect } from "vitest";
import { z } from "zod";
import { matchAgainst } from "../../../client/web/by-hand/rivals.ts";
import { choicesOf } from "../../../client/web/by-hand/taps.ts";
import grid from "../../../client/web/renderers/grid/index.ts";
import { numberedActionsOf } from "../../../server/commands/env/numbered-actions.ts";
import { loadPack } from "../../../server/games/catalog.ts";
import { listedActions } from "../../../shared/games/listed-actions.ts";
import { boardGame } from "../../support/board-games.ts";
import { scratch } from "../../support/cli.ts";
import { NIM } from "../../support/nim.ts";
import { command, tryEdge } from "../edges.ts";

/** The plug-in, with one file filled up to a size. */
const withFile = (name, start, bytes) =>
  scratch({ ...NIM, [`nim/${name}`]: Buffer.alloc(bytes, " ").fill(start, 0, Buffer.byteLength(start)) });

const INIT = "init nim --plugin nim --language python --dir bot";

export const PLUG_INS = {
  "File of a plug-in's code"(limit) {
    const play = (bytes) =>
      command("match nim --plugin nim --bot one --bot one", withFile("game.js", NIM["nim/game.js"], bytes));
    return tryEdge(limit, play, "larger than the limit", limit * 25);
  },

  "Starter of a plug-in"(limit) {
    async function init(bytes) {
      const { stderr } = await command(INIT, withFile("starter.py", "import ringside\nringside.run(print)\n#", bytes));
      if (stderr) throw new Error(stderr.trim());
    }
    return tryEdge(limit, init, /larger than the limit.*starter idles/, limit * 25);
  },

  "Rules page of a plug-in": (limit) =>
    tryEdge(limit, (bytes) => command(INIT, withFile("rules.md", "# Nim\n", bytes)), "larger than the limit"),

  "Actions listed from a schema, for play by hand"(limit) {
    const listed = (count) => listedActions({ actionSchema: z.int().min(1).max(count) })?.length;
    expect([limit, limit + 1, 1e15].map(listed)).toEqual([limit, undefined, undefined]);
  },

  async "Actions tried as taps on the board"(limit) {
    async function tapsAmong(count) {
      const folder = boardGame("drops", { actions: `() => Array(${count}).fill(0)` });
      const choices = choicesOf(await matchAgainst(await loadPack("drops", [folder]), "first", "1", 0), grid);
      return [choices.length, choices.filter(({ to }) => to).length];
    }
    expect(await tapsAmong(limit)).toEqual([limit, limit]);
    for (const count of [limit + 1, limit * 10]) expect(await tapsAmong(count)).toEqual([count, 0]);
  },

  async "Numbered actions, for learning"(limit) {
    const { game, ...pack } = await loadPack("nim", [join(scratch(NIM), "nim")]);
    const numbered = (count) =>
      numberedActionsOf({ ...pack, game: { ...game, actionSchema: z.int().min(1).max(count) } })?.count;
    expect([limit, limit + 1, 1e15].map(numbered)).toEqual([limit, undefined, undefined]);
  },
};
