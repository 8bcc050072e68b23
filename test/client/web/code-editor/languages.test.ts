import { expect } from "vitest";
import { openPage } from "../../../support/browser.ts";
import { ringside, scratch } from "../../../support/cli.ts";
import { button, code, report, SHORT } from "../../../support/editor.ts";
import { CHROMIUM, testWith } from "../../../support/needs.ts";
import { spawnServer } from "../../../support/server.ts";
import { buildC, CLANG } from "../../../support/wasm.ts";

const C_WANDERER = `#include "ringside.h"
  static const char *MOVES[] = {"UP", "DOWN", "LEFT", "RIGHT"};
  static void act(const Json *view, const Context *context) { answer("\\"%s\\"", MOVES[rand() % 4]); }
  int main(void) { return ringside_run(act); }`;

const TYPESCRIPT_WANDERER = {
  "folder/bot.ts": 'import { pick } from "./lib/pick.ts";\nexport default { act: (_, { random }) => pick(random()) };',
  "folder/lib/pick.ts": `import { readFileSync } from "node:fs";
    const moves: string[] = JSON.parse(readFileSync(new URL("../moves.json", import.meta.url), "utf8"));
    export const pick = (chance: number) => moves[Math.floor(chance * moves.length)];`,
  "folder/moves.json": '["UP", "DOWN", "LEFT", "RIGHT"]',
};

testWith(CHROMIUM, CLANG)(
  "on a server with no Python, Python from the editor beats a folder of TypeScript and a C bot",
  async () => {
    const server = await spawnServer({ settings: { ...SHORT, rounds: 40 }, env: { PATH: "" } });
    const cwd = scratch({ ...TYPESCRIPT_WANDERER, "bot.wasm": buildC(C_WANDERER) });
    for (const name of ["folder", "bot.wasm"]) {
      const args = ["submit", server.url, name, "--name", name, "--game", "maze"];
      expect(await ringside(args, { cwd, env: { RINGSIDE_HOME: cwd } })).toMatchObject({ code: 0 });
    }

    const { token } = await server.post("entrants", { name: "ada" }, null);
    const page = await openPage(`${server.url}/#/editor?token=${token}`, { reducedMotion: "reduce" });
    await page.getByLabel("Language").selectOption("Python");
    await code(page).getByText("import ringside").waitFor();
    await button(page, "Play").click();
    await report(page, /Your draft .* with no errors/);
    await button(page, "Submit").click();
    await report(page, "Version 1 is submitted");

    const { id } = await server.post("tournaments", {
      game: "maze",
      format: "round-robin",
      bestOf: 1,
      seed: 1,
      tickMs: 0,
    });
    const { standings } = await server.tournamentFinished(id);
    expect(standings.map(({ name, rank }) => rank === 1 && name)).toEqual(["ada", false, false]);
    const faults = (await server.get(`matches?tournament=${id}`)).flatMap(({ result }) =>
      result.players.map((one) => one.faults),
    );
    expect(faults.map(({ late, invalid }) => late + invalid)).toEqual(Array(6).fill(0));
  },
);
