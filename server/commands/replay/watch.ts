import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import open from "open";
import { InputError, messageOf } from "../../../shared/errors.ts";
import type { PluginFlags } from "../flags.ts";
import { withReplay } from "./open.ts";
import { pageOf } from "./page.ts";

type Flags = PluginFlags & { open?: boolean; port?: number };

/** The `replay watch` command. */
export async function watch(file: string, flags: Flags): Promise<void> {
  console.log(await showPage(await withReplay(file, flags, (replay, pack) => pageOf(pack, replay, { file })), flags));
}

/** Serves a page to this machine until Ctrl-C, and resolves to its address. */
export async function showPage(html: string, flags: Flags): Promise<string> {
  // The page may hold a bot's notes, which the machine's other users should not find.
  const path = `/${randomUUID().slice(0, 13)}`;
  const server = createServer(({ url }, response) => {
    if (url !== path) response.writeHead(404).end();
    else response.writeHead(200, { "content-type": "text/html; charset=utf-8" }).end(html);
  });
  await once(server.listen(flags.port ?? 0, "127.0.0.1"), "listening").catch((error) => {
    throw new InputError(`Cannot listen on port ${flags.port}: ${messageOf(error)}.`);
  });
  const address = `http://127.0.0.1:${(server.address() as AddressInfo).port}${path}`;
  console.error("Showing the match until Ctrl-C.");
  // With no browser to open, the printed address is all that is needed.
  if (flags.open) (await open(address).catch(() => undefined))?.on("error", () => {});
  return address;
}
