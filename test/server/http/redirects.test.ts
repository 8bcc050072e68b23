import { expect, test } from "vitest";
import { startProxy } from "../../support/proxy.ts";
import { startServer } from "../../support/server.ts";

test("short addresses lead to their pages in one step, and keep a proxy's prefix", async () => {
  const server = await startServer();
  const proxy = await startProxy(server);
  for (const root of [`${server.url}/`, `${proxy.url}/event/`]) {
    const follow = async (path) => {
      const { status, headers } = await fetch(root + path, { redirect: "manual" });
      return headers.has("location") ? new URL(headers.get("location"), root + path).href : status;
    };
    const expected = {
      "": 200,
      screen: `${root}#/screen`,
      "screen/": `${root}#/screen`,
      docs: `${root}docs/`,
      "docs/": 200,
      "docs/games": 404,
      "docs/games/": 404,
      assets: 404,
    };
    for (const [path, end] of Object.entries(expected)) expect(await follow(path), path).toBe(end);
  }
  expect(proxy.strays).toEqual([]);
});

test("a browser is led from an address as people type it to the page, and a program is told 404", async () => {
  const proxy = await startProxy(await startServer());
  const root = `${proxy.url}/event/`;
  const follow = async (path, accept) => {
    const { status, headers } = await fetch(root + path, { redirect: "manual", headers: { accept } });
    return headers.has("location") ? new URL(headers.get("location"), root + path).href.replace(root, "") : status;
  };
  const expected = {
    join: "#/join",
    "matches/7": "#/matches/7",
    "docs/first-bot": "docs/first-bot.html",
    "docs/games/maze.md": "docs/games/maze.html",
    "docs/nothing.html": "#/docs/nothing.html",
    "starters/chess-python.zip": 404,
    "api/nothing": 404,
  };
  for (const [path, end] of Object.entries(expected)) {
    expect([await follow(path, "text/html,*/*;q=0.8"), await follow(path, "*/*")], path).toEqual([end, 404]);
  }
});
