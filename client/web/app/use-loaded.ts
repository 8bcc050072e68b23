import { useEffect, useState } from "preact/hooks";
import { messageOf } from "../../../shared/errors.ts";
import { whenReachable } from "./retry.ts";

/** What `load` resolves to, loaded again whenever `inputs` change. While the server is away, it keeps trying. */
export function useLoaded<T>(load: () => Promise<T>, inputs: unknown[]): { data?: T; error?: string } {
  const [state, setState] = useState({});
  useEffect(() => {
    const stop = new AbortController();
    const tell = (news: object) => stop.signal.aborted || setState(news);
    const onMiss = (failure: unknown) => tell({ error: `${messageOf(failure)} Trying again…` });
    setState({});
    whenReachable(stop.signal, load, onMiss).then(
      (data) => tell({ data }),
      (failure) => tell({ error: messageOf(failure) }),
    );
    return () => stop.abort();
  }, inputs);
  return state;
}
