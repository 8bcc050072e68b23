import { once } from "node:events";
import { createServer } from "node:http";
import { expect, onTestFinished, test } from "vitest";
import { findServer } from "../../../../client/sdk/remote/find-server.ts";

test("a server that is still starting behind its proxy is waited for", async () => {
  const statuses = [502, 200];
  const proxy = createServer((_, response) => {
    const status = statuses.shift();
    response.writeHead(status, { connection: "close" }).end(status === 200 ? '{"event":"e"}' : "Bad Gateway");
  });
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void proxy.close());
  const server = `http://127.0.0.1:${proxy.address().port}/contest`;
  expect(await findServer(`${server}/`)).toEqual({ server, event: "e" });
});
