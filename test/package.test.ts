import { execSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, readFileSync, renameSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { afterAll, beforeAll, expect, test } from "vitest";
import { packagePath } from "../server/paths.ts";
import { browserTest, openPage } from "./support/browser.ts";
import { scratch, startNode } from "./support/cli.ts";
import { AUCTION, samplesIn } from "./support/guide.ts";
import { tsc } from "./support/own-game.ts";
import { until } from "./support/server.ts";

const home = mkdtempSync(join(tmpdir(), "ringside package-"));
const manifest = JSON.parse(readFileSync(packagePath("package.json"), "utf8"));
const installed = (args, cwd) =>
  startNode([join(home, "node_modules/ringside", manifest.bin.ringside), ...args], { cwd });

// The tarball beside just the dependencies that it declares, with no registry. The rehearsal has npm install it.
beforeAll(() => {
  const run = (line, cwd) => execSync(line, { cwd, stdio: "pipe" });
  // From a copy, since npm 10 runs "prepare" whatever it is told, and other tests are using dist.
  const copy = join(home, "copy");
  for (const path of manifest.files.filter((one) => !one.startsWith("!")))
    cpSync(packagePath(path), join(copy, path), { recursive: true });
  writeFileSync(join(copy, "package.json"), JSON.stringify({ ...manifest, scripts: {} }));
  run("npm pack --pack-destination ..", copy);
  run(`tar -xf ${manifest.name}-${manifest.version}.tgz`, home);
  rmSync(copy, { recursive: true });
  for (const name of Object.keys(manifest.dependencies)) {
    mkdirSync(dirname(join(home, "node_modules", name)), { recursive: true });
    symlinkSync(packagePath(`node_modules/${name}`), join(home, "node_modules", name), "junction");
  }
  renameSync(join(home, "package"), join(home, "node_modules/ringside"));
  writeFileSync(join(home, "package.json"), '{"type":"module"}');
});
afterAll(() => rmSync(home, { recursive: true, force: true }));

test("the guide's game has under 150 lines, and it and the SDK's sample check against the package's types", async () => {
  expect(Object.values(AUCTION).join("").split("\n").length).toBeLessThan(150);
  const files = { ...AUCTION, "auction/sample.ts": samplesIn("sdk.md", "ts")[0] };
  for (const [path, code] of Object.entries(files)) writeFileSync(join(home, path.replace("auction/", "")), code);
  const compilerOptions = { strict: true, noEmit: true, skipLibCheck: true, allowImportingTsExtensions: true };
  writeFileSync(
    join(home, "tsconfig.json"),
    JSON.stringify({ compilerOptions: { ...compilerOptions, module: "nodenext" } }),
  );
  const checked = await startNode([packagePath("node_modules/typescript/bin/tsc"), "-p", home]).done;
  expect(checked).toMatchObject({ code: 0, stdout: "" });
});

test("a context of the first release, which has no model, still fits a bot, and a model keeps its types", async () => {
  writeFileSync(
    join(home, "released.mts"),
    `import { type Context, maze, zombies } from "ringside";
    declare const view: maze.View;
    const old = { act: (_, { round }) => (round > 0 ? "UP" : "EAT") } satisfies maze.Bot;
    const parts = { seat: 0, players: ["a"], round: 0, memory: {}, random: Math.random, timeLeftMs: () => 1, budgetLeft: () => 1, debug() {} };
    const context: Context<maze.Setup> = { ...parts, setup: { width: 7, height: 7, rounds: 1 } };
    old.act(view, context);
    old.act(view, { ...parts, setup: context.setup });
    export const update = (army: zombies.Army, seen: zombies.View) => army.update(seen, { ...parts, setup: army.setup });
    export const searcher: maze.Bot = { act: (_, { model, seat }) => model().actions(seat)[0] ?? null };
    // @ts-expect-error
    export const wrong: maze.Bot = { act: (_, { model }) => model().view(0).health };`,
  );
  const flags = "--ignoreConfig --strict --noUncheckedIndexedAccess --noEmit --skipLibCheck --module nodenext";
  expect(await tsc(home, `${flags} released.mts`)).toBe("");
});

browserTest("the guide's game is played, verified, exported, served and dropped on the page", async () => {
  const cwd = scratch({ ...AUCTION, "bot.ts": "export default { act: (view) => view.prize };" });
  const run = async (line) => {
    const { code, stdout, stderr } = await installed(`${line} --plugin auction`.split(" "), cwd).done;
    expect(code, stderr).toBe(0);
    return stdout;
  };
  const result = JSON.parse(await run("match auction --bot bot.ts --sandbox --bot random --replay a.ringside --json"));
  expect(result).toMatchObject({ game: "auction", rounds: 20, reason: "sold-out" });
  expect(result.players[0].score).toBeGreaterThan(0);
  const players = result.players.map(({ budget: _, ...player }) => player);
  expect(JSON.parse(await run("replay verify a.ringside --json"))).toEqual({ ...result, players });
  await run("replay export a.ringside");
  const page = await openPage(`${pathToFileURL(join(cwd, "a.html"))}#/?round=10`);
  const showsASale = () =>
    page
      .getByText(/won \d for \d+ coins/)
      .first()
      .waitFor();
  await showsASale();
  const sky = () => {
    const canvases = [...document.querySelectorAll("canvas")].filter(({ width }) => width > 0);
    const pixels = canvases.map((one) => one.getContext("2d").getImageData(0, 0, one.width, one.height).data);
    return pixels.some(({ buffer }) => new Uint32Array(buffer).includes(0xffe9b456));
  };
  await until(() => page.evaluate(sky));

  const server = installed("serve --host 127.0.0.1 --port 0 --plugin auction --game auction".split(" "), cwd);
  const [, url] = await server.waitFor(/open at (\S+)\n/);
  const [{ id }] = await until(async () => {
    const matches = await (await fetch(`${url}/api/matches`)).json();
    return matches.length > 0 && matches;
  });
  await page.goto(`${url}/#/matches/${id}`);
  await showsASale();
  await page.goto(`${url}/#/replay`);
  await page.locator("input[type=file]").setInputFiles(join(cwd, "a.ringside"));
  await page.getByText("a.ringside").first().waitFor();
  await showsASale();
});
