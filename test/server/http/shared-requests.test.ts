import { once } from "node:events";
import { createServer } from "node:http";
import { expect, onTestFinished, test } from "vitest";
import { SharedRequests } from "../../../server/http/worker/shared-requests.ts";

/** A server whose requests the test answers one by one. */
async function start() {
  const server = createServer();
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close().closeAllConnections());
  const shared = new SharedRequests();
  const question = { address: `http://127.0.0.1:${server.address().port}`, method: "GET", path: "/a", headers: {} };
  return {
    get: async () => `${(await shared.get(question)).body}`,
    nextResponse: async () => (await once(server, "request"))[1],
  };
}

test("those who come while an answer is on its way share the next, so that none gets an old one", async () => {
  const { get, nextResponse } = await start();
  const first = get();
  const response = await nextResponse();
  const crowd = Array.from({ length: 100 }, get);
  response.setHeader("Cache-Control", "no-store").end("old");
  (await nextResponse()).end("new");
  expect([await first, ...(await Promise.all(crowd))]).toEqual(["old", ...Array(100).fill("new")]);
});

test("a failure is not kept, and an answer that may be stored is", async () => {
  const { get, nextResponse } = await start();
  const failed = get();
  (await nextResponse()).destroy();
  await expect(failed).rejects.toThrow();
  const second = get();
  (await nextResponse()).end("for good");
  expect([await second, await get()]).toEqual(["for good", "for good"]);
});
