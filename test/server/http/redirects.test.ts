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
