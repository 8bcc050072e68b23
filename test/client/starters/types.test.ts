// What `ringside init` brings for an editor, tried with the compiler in a folder that has nothing installed.
import { readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import * as sdk from "../../../client/sdk/index.ts";
import { readSdk } from "../../../scripts/build/types/read-sdk.mjs";
import { loadPack } from "../../../server/games/catalog.ts";
import { startersOf } from "../../../server/games/starters.ts";
import { packagePath } from "../../../server/paths.ts";
import { codeOf } from "../../../shared/code/bot-code.ts";
import { ringside, scratch } from "../../support/cli.ts";
import { tsc } from "../../support/own-game.ts";

const filesIn = (cwd) => readdirSync(cwd).map((name) => [name, readFileSync(join(cwd, name))]);

async function starterFiles(game) {
  const { files } = startersOf(await loadPack(game)).find(({ language }) => language === "typescript");
  return Object.fromEntries(files.map(({ name, read }) => [name, read()]));
}

/** All that the docs allow a bot to import and to use. */
const OWN_FILES = {
  "paths.ts": "export const far = (cells: number[]) => cells.toSorted().at(-1);",
  "plain.js": "export const two = 2;",
  "weights.json": '{ "bias": 1 }',
  "more.ts": `import { readFileSync } from "node:fs";
    import { far } from "./paths.ts";
    import { far as same } from "./paths.js";
    import { far as again } from "./paths";
    import { two } from "./plain.js";
    import weights from "./weights.json" with { type: "json" };
    import { connect, maze } from "./ringside.mjs";
    console.log(far, same, again, two, weights.bias, structuredClone(maze.RICE), new TextDecoder());
    readFileSync(new URL("weights.json", import.meta.url));
    await connect("", { act: (view: maze.View) => view.x }, { game: "maze", signal: AbortSignal.abort() });`,
};

/** Each line must fail, or the compiler reports the comment above it. */
const WRONG = [
  'const a: maze.Bot = { act: () => "JUMP" };',
  "const b: maze.Bot = { act: (view) => view.health };",
  'const c: royale.Bot = { act: () => ({ shoot: "ada" }) };',
  "const d: royale.Bot = { act: (_, context) => context.setup.width };",
  'zombies.perRobot((robot) => robot.move("UP"));',
  'zombies.perRobot((robot) => robot.build("den", "N"));',
  "zombies.perRobot((robot) => robot.senseRobot(robot).health);",
  "zombies.perRobot<{ home: number }>((robot) => robot.memory.hoem);",
  "zombies.perRobot((robot) => robot.beginTurn(robot.self));",
  "new zombies.Controller();",
  "kit.maze.RISE;",
].map((line) => `// @ts-expect-error\n${line}`);

test("every starter passes tsc --strict, as does what the docs allow, and wrong code fails", async () => {
  const cwd = scratch({
    ...OWN_FILES,
    "wrong.ts": `import { maze, royale, zombies } from "ringside";\nimport * as kit from "./ringside.mjs";\n${WRONG.join("\n")}`,
    "royale.ts": (await starterFiles("royale"))["bot.ts"],
    "zombies.ts": (await starterFiles("zombies"))["bot.ts"],
    "any.ts": readFileSync(packagePath("client/starters/typescript/any.ts")),
  });
  await ringside(["init"], { cwd });
  const before = readdirSync(cwd);
  expect(await tsc(cwd, "--strict --skipLibCheck false")).toBe("");
  expect(readdirSync(cwd)).toEqual(before);
  rmSync(join(cwd, "tsconfig.json"));
  expect(await tsc(cwd, "--strict --noEmit bot.ts")).toBe("");
});

/** Only the package's own types let a test leave `model` out of a context. */
const MODEL = '{ model: real.Context["model"] }';
const WITH_MODEL = { Context: ` & ${MODEL}`, Army: ` & { context: ${MODEL} }` };

test("the declarations name the real exports, and their types are the source's own", async () => {
  const { declarations, namespaces } = readSdk();
  const valuesOf = (all) => all.filter(({ kind, isExported }) => isExported && kind !== "type").map(({ name }) => name);
  const keysOf = (module) => Object.keys(module).sort();
  expect([...valuesOf(declarations), ...namespaces.map(({ name }) => name)].sort()).toEqual(keysOf(sdk));
  for (const game of namespaces) expect(valuesOf(game.declarations).sort()).toEqual(keysOf({ ...sdk }[game.name]));

  // A class with private members equals no other type, so what mentions one is compared in one direction only.
  const checks = [{ name: "", declarations }, ...namespaces].flatMap((scope) =>
    scope.declarations
      .filter(({ isExported }) => isExported)
      .flatMap(({ kind, name }) => {
        const path = [scope.name, name].filter(Boolean).join(".");
        const [real, written] = ["real", "written"].map(
          (side) => `${kind === "value" ? "typeof " : ""}${side}.${path}`,
        );
        const given = real + (WITH_MODEL[name] ?? "");
        const compared = /^(Army|Controller|Terrain)$/.test(name)
          ? `keyof ${written}, keyof ${real}`
          : `${written}, ${real}`;
        return name === "perRobot" ? [] : [`fits<${given}, ${written}>();`, `fits<${compared}>();`];
      }),
  );
  const cwd = scratch({
    "ringside.d.ts": readFileSync(packagePath("dist/starters/ringside.d.ts")),
    "same.ts": `import type * as real from ${JSON.stringify(packagePath("dist/client/sdk/index.js"))};
      import type * as written from "ringside";
      declare function fits<From extends To, To>(): void;\n${checks.join("\n")}`,
  });
  expect(await tsc(cwd, "--strict --noEmit --skipLibCheck same.ts ringside.d.ts")).toBe("");

  const undocumented = [{ name: "", declarations }, ...namespaces]
    .flatMap((scope) => scope.declarations.filter(({ isExported }) => isExported))
    .flatMap((one) =>
      [one, ...(one.type.members ?? [])].filter(({ doc }) => !doc).map(({ name }) => `${one.name}.${name}`),
    );
  expect(undocumented).toEqual([]);
});

test("the types are no part of a hand-in, but an author's own tsconfig.json is", async () => {
  const files = await starterFiles("maze");
  const keptOf = (given) => [...codeOf(Object.entries(given)).files.keys()];
  expect(keptOf(files)).toEqual(["bot.ts"]);
  expect(keptOf({ "bot.ts": "", "tsconfig.json": "{}" })).toEqual(["bot.ts", "tsconfig.json"]);
});

test("init keeps a folder's own tsconfig.json and bot, and changes nothing the second time", async () => {
  const cwd = scratch({ "tsconfig.json": '{ "compilerOptions": { "noEmit": true }, "files": ["bot.ts"] }' });
  const own = filesIn(cwd);
  expect((await ringside(["init"], { cwd })).stdout).toContain("Your own tsconfig.json is kept.");
  expect(await tsc(cwd, "--strict")).toBe("");
  const first = filesIn(cwd);
  expect(first.filter(([name]) => name === "tsconfig.json")).toEqual(own);
  expect((await ringside(["init"], { cwd })).code).toBe(0);
  expect(filesIn(cwd).every(([name, bytes], at) => name === first[at][0] && bytes.equals(first[at][1]))).toBe(true);

  const older = scratch({ "bot.ts": readFileSync(packagePath("client/starters/typescript/royale.ts")) });
  expect((await ringside(["init", "royale"], { cwd: older })).stderr).toContain("--no-bot to keep it");
  expect((await ringside(["init", "royale", "--no-bot"], { cwd: older })).code).toBe(0);
  expect(await tsc(older, "--strict")).toBe("");
});

test("init names every file of an older starter that is in its way", async () => {
  const cwd = scratch({ "bot.ts": "mine", "ringside.mjs": "older", "ringside.d.ts": "older" });
  const refusal = async (...flags) => (await ringside(["init", ...flags], { cwd })).stderr;
  expect(await refusal()).toContain("or delete ringside.mjs and ringside.d.ts and give --no-bot to keep bot.ts.");
  expect(await refusal("--no-bot")).toContain("delete ringside.mjs and ringside.d.ts to get this version's.");
});
