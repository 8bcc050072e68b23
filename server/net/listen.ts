import { once } from "node:events";
import type { Server } from "node:http";
import { type AddressInfo, isIPv6 } from "node:net";
import { networkInterfaces } from "node:os";
import type { Duplex } from "node:stream";
import { InputError } from "../../shared/errors.ts";

/** Room for a crowd that connects at once. */
const BACKLOG = 4096;
const HEALTH_MS = 2000;

const VIRTUAL = /^(docker|br-|veth|virbr|vmnet|vbox|utun|tun|tailscale|zt)|vEthernet|VirtualBox|VMware/i;

const CAUSES: Record<string, string> = {
  EADDRINUSE: "another program has it; choose another with --port",
  EACCES: "permission denied",
  EADDRNOTAVAIL: "this machine has no such address",
  ENOTFOUND: "no such host",
  EAI_AGAIN: "no such host",
};

export async function listen(http: Server, port: number, host: string | undefined): Promise<void> {
  try {
    await once(http.listen({ port, host, backlog: BACKLOG }), "listening");
  } catch (error) {
    const { code = "", message } = error as NodeJS.ErrnoException;
    throw new InputError(`Cannot listen on port ${port}${host ? ` of ${host}` : ""}: ${CAUSES[code] ?? message}.`);
  }
}

/** Where others can reach the server, likeliest first. Asked afresh each time, as a laptop changes networks. */
export function addressesOf(http: Server): string[] {
  const { address, port } = http.address() as AddressInfo;
  const hosts = address === "::" || address === "0.0.0.0" ? [...lanHosts(), "localhost"] : [address];
  return hosts.map((host) => `http://${isIPv6(host) ? `[${host}]` : host}:${port}`);
}

function lanHosts(): string[] {
  return Object.entries(networkInterfaces())
    .sort(([a], [b]) => +VIRTUAL.test(a) - +VIRTUAL.test(b))
    .flatMap(([, addresses = []]) => addresses)
    .filter(({ family, internal }) => family === "IPv4" && !internal)
    .map(({ address }) => address);
}

export function refuseUpgrade(socket: Duplex): void {
  const body = JSON.stringify({
    error: "Bots connect on /bot; a room takes only a seat that the server has reserved.",
  });
  socket.on("error", () => {});
  socket.end(`HTTP/1.1 404 Not Found\r\nConnection: close\r\nContent-Length: ${body.length}\r\n\r\n${body}`, () =>
    socket.destroy(),
  );
}

/** `serve` names its event, and a worker its process. */
type Health = { event?: string; processId?: string };

/** What the Ringside at that address says of its health, or `undefined` if none answers. */
export async function healthAt(address: string): Promise<Health | undefined> {
  const answer = fetch(`${address}/api/health`, { signal: AbortSignal.timeout(HEALTH_MS) });
  return answer.then((response) => response.json() as Promise<Health>).catch(() => undefined);
}
