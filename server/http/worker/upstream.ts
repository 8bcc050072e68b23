import type { Notice } from "../../cluster/protocol.ts";
import { healthAt } from "../../net/listen.ts";
import { SharedRequests } from "./shared-requests.ts";

/** `serve`, as a worker's pages need it: `address` is the way there from here, and `url` where people reach it. */
export type Upstream = { address: string; url: string; shared: SharedRequests };

/** Takes the first of the server's addresses at which this very event answers. */
export async function findUpstream({ event, addresses, url }: Notice): Promise<Upstream> {
  const shared = new SharedRequests();
  for (const address of addresses) {
    if ((await healthAt(address))?.event === event) return { address, url, shared };
  }
  console.error(`Cannot reach the server at ${addresses.join(" or ")} for its pages; check its --host and firewall.`);
  return { address: addresses[0]!, url, shared };
}
