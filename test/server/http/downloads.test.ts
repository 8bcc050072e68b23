import { join } from "node:path";
import { expect, test } from "vitest";
import { NO_FAULTS } from "../../support/bots.ts";
import { ringside, scratch } from "../../support/cli.ts";
import { AUCTION } from "../../support/guide.ts";
import { pythonTest } from "../../support/needs.ts";
import { startServer } from "../../support/server.ts";

pythonTest("the server hands out the docs with working links, the rules, and a plug-in's starters", async () => {
  const cwd = scratch({ ...AUCTION, "auction/rules.md": "# Bid *once*" });
  const server = await startServer({ args: ["--plugin", join(cwd, "auction")] });
  const root = `${server.url}/`;
  const read = async (url) => {
    const response = await fetch(new URL(url, root));
    expect(response.status, url).toBe(200);
    return response.text();
  };

  const reached = new Set([`${root}docs/`, `${root}rules/maze.html`]);
  for (const url of reached) {
    const base = url.includes("/rules/") ? root : url;
    for (const [, href] of (await read(url)).matchAll(/<\w+ [^>]*?(?:href|src)="([^"#]+)/g)) {
      expect(href, url).not.toMatch(/^\//);
      if (!/^[a-z]+:/.test(href)) reached.add(new URL(href, base).href);
    }
  }
  expect(reached).toContain(`${root}docs/games/royale.html`);
  expect(await read("rules/maze.html")).toMatch(/^<h1/);
  expect(await read("rules/auction.html")).toContain("Bid <em>once</em>");
  expect(await read("ringside.mjs")).toMatch(/^#!/);

  const paths = ["typescript/bot.ts", "python/bot.py", "python/ringside.py"];
  const files = await Promise.all(paths.map(async (path) => [path, await read(`starters/auction/${path}`)]));
  expect(files[1][1]).toContain('game="auction"');
  const bots = paths.slice(0, 2).flatMap((path) => ["--bot", path]);
  const flags = ["--plugin", join(cwd, "auction"), "--deadline", "30000", "--json"];
  const { stdout } = await ringside(["match", "auction", ...bots, ...flags], {
    cwd: scratch(Object.fromEntries(files)),
  });
  for (const { faults } of JSON.parse(stdout).players) expect(faults).toEqual(NO_FAULTS);
});

test("the page's scripts may be kept for good, and the page itself may not", async () => {
  const { url } = await startServer();
  const page = await fetch(url);
  const [script] = /assets\/[^"]+\.js/.exec(await page.text());
  const ask = (encoding) => fetch(`${url}/${script}`, { headers: { "accept-encoding": encoding } });
  const [gzipped, plain] = await Promise.all(["gzip", "identity"].map(ask));
  expect([gzipped, plain].map(({ headers }) => headers.get("content-encoding"))).toEqual(["gzip", null]);
  expect(await gzipped.text()).toBe(await plain.text());
  expect([page, plain].map(({ headers }) => headers.get("cache-control").includes("immutable"))).toEqual([false, true]);
  expect((await fetch(`${url}/assets/none.js`)).status).toBe(404);
});
