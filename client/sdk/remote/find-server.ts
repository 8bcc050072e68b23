import { setTimeout as sleep } from "node:timers/promises";
import { InputError } from "../../../shared/errors.ts";
import { quote } from "../../../shared/input.ts";

/** A server that is started at the same moment needs this long. */
const PATIENCE_MS = 5000;
const RETRY_MS = 250;
const BAD_GATEWAY = 502;

/** Takes an address as people type or paste it, and gives its base and the id of the event there. */
export async function findServer(address: string): Promise<{ server: string; event: string }> {
  const text = address.trim().replace(/^ws/i, "http");
  const withScheme = text.includes("://") ? text : `http://${text}`;
  const url = URL.canParse(withScheme) ? new URL(withScheme) : undefined;
  if (!url || !/^https?:$/.test(url.protocol)) {
    throw new InputError(`${quote(address)} is not a server's address, such as http://192.168.1.20:2567.`);
  }
  const server = url.origin + url.pathname.replace(/(\/bot)?\/*$/, "");
  const response = await reach(server, AbortSignal.timeout(PATIENCE_MS));
  const health = (await response.json().catch(() => undefined)) as { event?: unknown } | undefined;
  if (typeof health?.event !== "string") throw new InputError(`${server} answers, but is not a Ringside server.`);
  return { server, event: health.event };
}

async function reach(server: string, signal: AbortSignal): Promise<Response> {
  let cause = "no answer";
  while (!signal.aborted) {
    try {
      const response = await fetch(`${server}/api/health`, { signal });
      if (response.status !== BAD_GATEWAY) return response;
      cause = "its proxy answers, but the server behind it does not";
    } catch (error) {
      const { code, message } = ((error as Error).cause ?? {}) as Partial<NodeJS.ErrnoException>;
      if (/CERT|UNABLE_TO_VERIFY/.test(code ?? "")) {
        throw new InputError(
          `The certificate of ${server} is not trusted (${code}); if it is self-signed, set NODE_EXTRA_CA_CERTS to its file.`,
        );
      }
      if (!signal.aborted) cause = code ?? message ?? cause;
    }
    await sleep(RETRY_MS);
  }
  throw new InputError(
    `Cannot reach ${server} (${cause}): check the address, and that you are on the event's network.`,
  );
}
