import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import open from "open";
import { InputError, messageOf } from "../../../shared/errors.ts";

export const SHOWING = "Showing the match until Ctrl-C.";

/** Serves a page to this machine until Ctrl-C. */
export async function servePage(html: string, port = 0): Promise<{ server: Server; address: URL }> {
  // The page may show a bot's notes, which the machine's other users should not find.
  const path = `/${randomUUID().slice(0, 13)}`;
  const body = Buffer.from(html);
  const server = createServer(({ url }, response) => {
    if (url !== path) response.writeHead(404).end();
    else response.writeHead(200, { "content-type": "text/html; charset=utf-8" }).end(body);
  });
  await once(server.listen(port, "127.0.0.1"), "listening").catch((error) => {
    throw new InputError(`Cannot listen on port ${port}: ${messageOf(error)}.`);
  });
  return { server, address: new URL(`http://127.0.0.1:${(server.address() as AddressInfo).port}${path}`) };
}

/** With no browser to open, the printed address is all that is needed. */
export async function openBrowser(address: URL): Promise<void> {
  (await open(address.href).catch(() => undefined))?.on("error", () => {});
}
