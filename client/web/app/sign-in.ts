import { type ApiError, type Me, MISDIRECTED, ownerOfToken } from "./api.ts";
import { Observable } from "./observable.ts";
import { persistently } from "./retry.ts";
import { holderOfPage, isOnOverlay, token } from "./token.ts";

const HOMES: Record<Me["role"], string> = { organiser: "/console", screen: "/screen", entrant: "/join", stranger: "/" };

/**
 * Signs in by `#token=…` or `#/any/page?token=…`. Nothing changes until the server has said whose the token is. Till
 * then it stays in the address, so that a reload tries again, and then it leaves the address bar and the tab's history.
 */
class LinkSignIn extends Observable {
  /** No page is shown meanwhile, as it would be the last person's. */
  waiting: "asking" | "unreachable" | undefined;
  /** Why the last link was of no use. */
  failure: string | undefined;
  #attempt = new AbortController();

  constructor() {
    super();
    let signedIn = token.own;
    token.watch(() => {
      if (token.own && token.own !== signedIn) this.dismiss();
      signedIn = token.own;
    });
  }

  async followAddress(): Promise<void> {
    this.#attempt.abort();
    this.#attempt = new AbortController();
    const { signal } = this.#attempt;
    const [, path, rest] = /^#(?:(\/[^?]*)\??)?(.*)$/.exec(location.hash) ?? [];
    const query = new URLSearchParams(rest);
    const given = query.get("token")?.trim();
    // The overlay keeps its token in its address, and nowhere else.
    if (given === undefined || isOnOverlay()) return this.#wait(undefined);
    query.delete("token");
    this.failure = undefined;
    this.#wait("asking");

    const onMiss = () => signal.aborted || this.#wait("unreachable");
    const answer = await persistently(signal, () => ownerOfToken(given), onMiss).catch((error: ApiError) => error);
    // From a worker, the link goes on to the server as it is.
    if (signal.aborted || (answer instanceof Error && answer.status === MISDIRECTED)) return;
    const home = answer instanceof Error ? "/" : HOMES[answer.role];
    location.replace(`#${path ?? home}${query.size > 0 ? `?${query}` : ""}`);
    if (answer instanceof Error) this.failure = explain(answer);
    else token.set(holderOfPage(), given);
  }

  dismiss(): void {
    this.failure = undefined;
    this.changed();
  }

  #wait(waiting: LinkSignIn["waiting"]): void {
    this.waiting = waiting;
    this.changed();
  }
}

function explain({ status, message }: ApiError): string {
  return `That link does not work${status === 401 ? ": check that you have all of it" : ""}. ${message}`;
}

export const linkSignIn = new LinkSignIn();
