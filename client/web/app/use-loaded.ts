import { useEffect, useState } from "preact/hooks";
import { messageOf } from "../../../shared/errors.ts";

/** What `load` resolves to, loaded again whenever `inputs` change. */
export function useLoaded<T>(load: () => Promise<T>, inputs: unknown[]): { data?: T; error?: string } {
  const [state, setState] = useState({});
  useEffect(() => {
    let wanted = true;
    setState({});
    load().then(
      (data) => wanted && setState({ data }),
      (failure) => wanted && setState({ error: messageOf(failure) }),
    );
    return () => {
      wanted = false;
    };
  }, inputs);
  return state;
}
