import { useEffect, useRef, useState } from "preact/hooks";
import { type ApiError, api, type Me } from "./api.ts";
import { changes } from "./changes.ts";
import { useObservable } from "./observable.ts";
import { token } from "./token.ts";

/** The least time between two fetches of one route, however busy the server is. */
const REST_MS = 250;

/** While the server cannot be reached, `data` keeps its last value beside the `error`. */
export type Fetched<T> = { data?: T | undefined; error?: ApiError };

/** `everyMs` is for what changes with no word from the server, such as a match's round. */
type Freshness = { live?: boolean; everyMs?: number };

/** GETs a route, and again whenever the server says that something changed. A `null` path fetches nothing. */
export const useApi = <T>(path: string | null, freshness?: Freshness): Fetched<T> =>
  useFetched(path, () => api<T>(path!), freshness);

/** `useApi` for what takes more than one request. `name` must change whenever `load` would fetch something else. */
export function useFetched<T>(
  name: string | null,
  load: () => Promise<T>,
  { live = true, everyMs = 0 }: Freshness = {},
): Fetched<T> {
  useObservable(token);
  const key = `${token.value} ${name}`;
  const [state, setState] = useState<Fetched<T> & { key?: string }>({});
  useEffect(() => {
    if (name === null) return;
    let stale = false;
    let busy = false;
    let wanted = true;
    let data: T | undefined;
    async function refresh() {
      stale = true;
      if (busy) return;
      busy = true;
      while (stale && wanted) {
        stale = false;
        const error = await load().then(
          (fresh) => {
            data = fresh;
          },
          (failure: ApiError) => failure,
        );
        if (wanted) setState({ key, data, ...(error && { error }) });
        await new Promise((resolve) => setTimeout(resolve, REST_MS));
      }
      busy = false;
    }
    refresh();
    const stop = live ? changes.watch(refresh) : undefined;
    const timer = everyMs > 0 ? setInterval(() => document.hidden || refresh(), everyMs) : undefined;
    return () => {
      wanted = false;
      clearInterval(timer);
      stop?.();
    };
  }, [key, live, everyMs]);
  return state.key === key ? state : {};
}

/** The last value that there was, so that a page stays as it is while a longer list or another part of it loads. */
export function useLatest<T>(value: T | undefined): T | undefined {
  const latest = useRef(value);
  latest.current = value ?? latest.current;
  return latest.current;
}

/** Who this browser is signed in as, or `undefined` until the server has said. */
export function useMe(): Me | undefined {
  const { data, error } = useApi<Me>("me", { live: false });
  return data ?? (error && { role: "stranger" });
}
