import { useEffect, useMemo, useRef } from "preact/hooks";
import { SHARE_HEADER, STAMP_HEADER } from "../../../shared/event/news.ts";
import { type ApiError, request } from "./api.ts";
import { newsClient } from "./news.ts";
import { useObservable } from "./observable.ts";
import { type Answer, Refetcher } from "./refetcher.ts";
import { token } from "./token.ts";
import { useRetry } from "./use-retry.ts";
import { useInterval } from "./use-timers.ts";

/** While the server cannot be reached, `data` keeps its last value beside the `error`. */
type Fetched<T> = { data: T | undefined; error: ApiError | undefined; refetch(): void };

/** `everyMs` is for what changes with no word from the server, such as a match's round, and `restMs` for what is slow to draw. */
type Freshness = { live?: boolean; everyMs?: number; restMs?: number | undefined };

/** GETs a route, and again whenever the news says that it has changed. A `null` path fetches nothing. */
export function useApi<T>(path: string | null, freshness: Freshness = {}): Fetched<T> {
  async function load(): Promise<Answer<T>> {
    const response = await request(path!, freshness.live === false ? {} : { headers: { [SHARE_HEADER]: "1" } });
    return { data: await response.json(), stamp: response.headers.get(STAMP_HEADER) };
  }
  return useAnswer(path, load, freshness);
}

/** `useApi` for what is no plain GET. `name` must change whenever `load` would fetch something else. */
export const useFetched = <T>(name: string | null, load: () => Promise<T>, freshness: Freshness = {}): Fetched<T> =>
  useAnswer(name, async () => ({ data: await load() }), freshness);

function useAnswer<T>(
  name: string | null,
  load: () => Promise<Answer<T>>,
  { live = true, everyMs = 0, restMs }: Freshness,
) {
  useObservable(token);
  const refetcher = useMemo(
    () => (name === null ? undefined : new Refetcher(load, newsClient, restMs)),
    [token.value, name],
  );
  useObservable(refetcher);
  useEffect(() => {
    refetcher?.fetch();
    return () => refetcher?.stop();
  }, [refetcher]);
  useEffect(() => (live ? refetcher && newsClient.watch(() => refetcher.hearNews()) : undefined), [refetcher, live]);
  useInterval(() => document.hidden || refetcher?.fetch(), everyMs > 0 && everyMs, [refetcher, everyMs]);
  const refetch = () => refetcher?.fetch();
  // One that is live hears from the news when the server is back.
  useRetry(live && newsClient.heard.error ? undefined : refetcher?.error, refetch);
  return { data: refetcher?.answer?.data, error: refetcher?.error, refetch };
}

/** The last value that there was, so that a page stays as it is while a longer list or another part of it loads. */
export function useLatest<T>(value: T | undefined): T | undefined {
  const latest = useRef(value);
  latest.current = value ?? latest.current;
  return latest.current;
}
