// Follows each page as a reader would: saves its samples, and types its commands, from the top down.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { packagePath } from "../../server/paths.ts";
import { blocksIn, PAGES, pathIn } from "../support/guide.ts";
import { testWith } from "../support/needs.ts";
import { startServer } from "../support/server.ts";
import { CLAIMS } from "./claims.ts";
import { PLANS, USUAL_OPTIONS } from "./plans.ts";
import { commandsIn, openTerminal, strangersIn } from "./terminal.ts";

const SAMPLE_SERVER = "http://192.168.1.20:2567";

const isClaimed = (page, id) => CLAIMS.some((claim) => claim.page === page && claim.ids.includes(id));

/** Each step is a `command`, with the output that the page `shows`, or a block with the `path` to save it under. */
function stepsOf(page) {
  const { saves = {}, after = [] } = PLANS[page] ?? {};
  const steps = blocksIn(page).flatMap(({ id, language, code }) => {
    if (isClaimed(page, id) || (language === "text" && !saves[id])) return [];
    if (language === "sh") return commandsIn(code).map((command) => ({ command }));
    if (language !== "console") return { id, code, path: saves[id] ?? pathIn(code) };
    return [...code.matchAll(/^\$ (.*)\n((?:(?!\$ ).*\n)*)/gm)].map(([, command, shows]) => ({ command, shows }));
  });
  return [...steps, ...after.map((command) => ({ command }))];
}

function shortened(command, options) {
  const [, added = ""] =
    [options, USUAL_OPTIONS].flatMap(Object.entries).find(([word]) => `${command} `.includes(` ${word} `)) ?? [];
  return `${command} ${added}`.trim();
}

for (const page of PAGES.filter((page) => stepsOf(page).some(({ command }) => command))) {
  const { needs = [], before, options = {}, prints = [] } = PLANS[page] ?? {};
  testWith("bash", ...needs)(`the commands of ${page} work`, async () => {
    const terminal = openTerminal(needs.filter((need) => typeof need === "string"));
    const server = await startServer();
    terminal.allow(new URL(server.url).port);
    terminal.replace(SAMPLE_SERVER, server.url);
    await before?.(terminal, server);
    let printed = "";
    for (const { command, shows, path, code } of stepsOf(page)) {
      if (path) terminal.save(path, code);
      if (!command) continue;
      const { child, done } = await terminal.run(shortened(command, options));
      child.kill();
      const { stdout, stderr } = await done;
      if (shows) expect(stdout, command).toBe(shows);
      expect(stderr, command).not.toMatch(/fault|error|exception/i);
      printed += stdout + stderr;
    }
    for (const pattern of [prints].flat()) expect(printed).toMatch(pattern);
  });
}

test("each block is text, is used by a command of its page, or is claimed by a test", () => {
  const unused = PAGES.flatMap((page) => {
    const steps = stepsOf(page);
    const isUsed = (path, at) => steps.slice(at).some(({ command }) => command?.split(/[ "]/).includes(path));
    return steps.flatMap(({ id, path }, at) =>
      !id || (path && isUsed(path.split("/")[0], at)) ? [] : `${page}: ${id}`,
    );
  });
  expect(unused).toEqual([]);
});

test("each claim names blocks that exist, and a test that reads their page", () => {
  for (const { page, ids, file, title } of CLAIMS) {
    expect(
      blocksIn(page).map(({ id }) => id),
      page,
    ).toEqual(expect.arrayContaining(ids));
    const source = readFileSync(packagePath(file), "utf8");
    const [, body = ""] = source.split(title);
    expect(body.split(/^}\);/m)[0], `${file}: ${title}`).toContain(`"${page}"`);
  }
  expect(PAGES).toEqual(expect.arrayContaining(Object.keys(PLANS)));
});

test.each([
  ["curl http://127.0.0.1:4000/api/health > view.json", []],
  ["ringside worker --redis redis://:secret@127.0.0.1:4000 --host 127.0.0.1 --port 4000", []],
  ["curl http://127.0.0.1:4001/api", ["127.0.0.1:4001"]],
  ["ringside worker --redis redis://:secret@127.0.0.1 --port 4001", ["127.0.0.1", "--port 4001"]],
  ["ringside connect https://ring/ bot.ts", ["ring"]],
  ["curl ring.example.org 192.0.2.1", ["ring.example.org", "192.0.2.1"]],
])("the strangers in `%s` are %j", (command, strangers) => {
  expect(strangersIn(command, [4000])).toEqual(strangers);
});
