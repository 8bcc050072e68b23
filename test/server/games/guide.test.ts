// The pages for game authors, against the product.

import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import * as sdk from "../../../client/sdk/game.ts";
import { treeOf } from "../../../client/sdk/source/syntax.ts";
import { loadPack } from "../../../server/games/catalog.ts";
import { packagePath } from "../../../server/paths.ts";
import { CLI, scratch, startNode } from "../../support/cli.ts";
import { AUCTION, samplesIn } from "../../support/guide.ts";
import { longTest } from "../../support/needs.ts";
import { edit, makeQuick } from "../../support/own-game.ts";

const read = (path) => readFileSync(packagePath(path), "utf8");
const PROGRAMS = { ringside: [CLI], node: [], tsc: [packagePath("node_modules/typescript/bin/tsc")] };
const blocksIn = (page) => samplesIn(page, "sh").map((block) => block.trim().split("\n"));

/** Runs a block as a shell would, but leaves a command that would wait for Ctrl-C once it has said where to look. */
async function run(lines, root) {
  let [cwd, printed] = [root, ""];
  for (const line of lines) {
    const [program, ...args] = line.split(" ");
    if (program === "cd") cwd = join(cwd, args[0]);
    else {
      if (args[0] === "serve") args.push("--host", "127.0.0.1", "--port", "0", "--data", scratch());
      if (args[0] === "tournament") args.push("--jobs", "1");
      // With nothing on the PATH, no browser of the developer's opens.
      const env = { PATH: "", BROWSER: "", RINGSIDE_HOME: join(root, "home") };
      const command = startNode([...PROGRAMS[program], ...args], { cwd, env });
      if (args[0] === "serve") await command.waitFor(/open at http/);
      else if (/--open|replay watch/.test(line)) await command.waitFor(args[0] === "replay" ? /http:/ : /rounds/);
      else expect(await command.done, line).toMatchObject({ code: 0 });
      command.child.kill();
      const { stdout, stderr } = await command.done;
      printed += stdout + stderr;
    }
  }
  return printed;
}

longTest("the guide leads from init-game to a tournament of Reversi", async () => {
  const root = scratch();
  const folder = join(root, "reversi");
  const [[init, ...first], ...later] = blocksIn("plugins.md");
  await run([init], root);
  makeQuick(folder, ["starter.ts"]);
  await run(first, root);

  for (const code of samplesIn("plugins.md", "typescript")) writeFileSync(join(root, /\S+\.ts/.exec(code)[0]), code);
  const printed = await run([...later.flat(), ...blocksIn("plugin-files.md").at(-1)], root);
  expect(printed).toMatch(/✔ a move turns over what it traps.*fail 0.*no-moves-left.*open at http.*searcher/s);
  expect(printed).not.toMatch(/forfeit|not used|may not work/);

  const [hints, secret] = samplesIn("plugin-files.md", "js").filter((code) => code.includes("reversi/bots.ts"));
  const bots = readFileSync(join(folder, "bots.ts"), "utf8");
  writeFileSync(
    join(folder, "bots.ts"),
    bots.replace(/^export const (?=secret|hints)/gm, "const old") + hints + secret,
  );
  const pack = await loadPack("reversi", [folder]);
  expect([pack.hasSecretBots, pack.hints.get("searcher")]).toEqual([true, expect.stringContaining("Corners")]);
});

test("the guide's other commands run on the auction", async () => {
  const root = scratch(AUCTION);
  cpSync(join(root, "auction"), join(root, "auction-2"), { recursive: true });
  edit(root, "auction-2/game.ts", "version: 1", "version: 2");
  const printed = await run(["auction.md", "game-versions.md"].flatMap(blocksIn).flat(), root);
  expect(printed.match(/open at http/g)).toHaveLength(2);
});

/** What the tables under a heading of docs/game.md list, as `name` or `name?`. */
function listedUnder(heading) {
  const section = read("docs/game.md")
    .split(/^## /m)
    .find((text) => text.startsWith(`${heading}\n`));
  return [...(section ?? "").matchAll(/^\| `(\w+\??)/gm)].map(([, name]) => name).sort();
}

test("the reference has each member of Game and of its parts, each export, and no others", () => {
  const declarations = treeOf(read("shared/games/game.ts"), "typescript").body.flatMap((one) => one.declaration ?? []);
  const types = declarations.flatMap(({ id, body, typeAnnotation }) => {
    const members = body?.type === "TSInterfaceBody" ? body.body : typeAnnotation?.members;
    return members && id.name !== "GameOptions" ? [[id.name, members]] : [];
  });
  expect(types.map(([name]) => name)).toEqual(expect.arrayContaining(["Game", "Known", "Step", "Deed"]));
  for (const [name, members] of types) {
    expect(listedUnder(name), name).toEqual(
      members.map(({ key, optional }) => key.name + (optional ? "?" : "")).sort(),
    );
  }
  expect(listedUnder("ringside/game")).toEqual(Object.keys(sdk).sort());
});
