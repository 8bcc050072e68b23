import { useEffect } from "preact/hooks";
import type { EntrantView } from "../../../shared/event/views.ts";
import { type ApiError, api, type Me } from "./api.ts";
import { type Heard, newsClient, useNews } from "./news.ts";
import { Observable, useObservable } from "./observable.ts";
import { token } from "./token.ts";
import { useRetry } from "./use-retry.ts";

const STRANGER: Me = { role: "stranger" };

type Known = { me?: Me | undefined; error?: ApiError };

const isMe = (one: EntrantView, me: Me) => one.name === me.name && one.endedTokens === me.endedTokens;

/** Whose the browser's token is. The server is asked once for all the parts of a page, and not at all without a token. */
class Identity extends Observable {
  #known: Known & { token?: string } = {};
  #asking: string | undefined;

  get known(): Known {
    if (token.value === undefined) return { me: STRANGER };
    return this.#known.token === token.value ? this.#known : {};
  }

  /** Asks unless it knows. The news may cast doubt, after a rename, a removal or a new token. */
  async check({ news, error: refusal }: Heard = {}): Promise<void> {
    const { me, error } = this.known;
    const isInDoubt = refusal?.isFinal || (me?.name && news && !news.entrants.some((one) => isMe(one, me)));
    const asked = token.value;
    if (asked === undefined || asked === this.#asking || error?.isFinal || (me && !isInDoubt)) return;
    this.#asking = asked;
    const known = await api<Me>("me").then(
      (me) => ({ me }),
      (error: ApiError) => ({ me, error }),
    );
    if (this.#asking !== asked) return;
    this.#asking = undefined;
    this.#known = { token: asked, ...known };
    this.changed();
  }
}

const identity = new Identity();

/** Who this browser is signed in as, with an entrant's bots, or `undefined` until the server has said. */
export function useMe(): (Me & { bots?: EntrantView["bots"] | undefined }) | undefined {
  const heard = useNews();
  useObservable(identity);
  useEffect(() => void identity.check(heard), [token.value, heard.news, heard.error]);
  const { me, error } = identity.known;
  if (!me) return error && STRANGER;
  return { ...me, bots: heard.news?.entrants.find(({ name }) => name === me.name)?.bots };
}

/** A token from an earlier event at the same address would otherwise keep this browser from even watching. */
export function useTokenCheck(): void {
  useObservable(token);
  useObservable(identity);
  useEffect(() => void identity.check(), [token.value]);
  const { error } = identity.known;
  useRetry(error, () => identity.check(newsClient.heard));
  const checked = token.value;
  useEffect(() => void (checked && error?.isFinal && token.drop(checked, error.message)), [error]);
}
