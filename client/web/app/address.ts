import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";

/** The part of the address after "#": `#/matches/7?round=3` has a path and a query. */
type Address = { path: string; query: URLSearchParams };

/** `params` holds the `:named` parts of the route's path. */
export type PageProps = { params: Record<string, string>; query: URLSearchParams };

export function readAddress(): Address {
  const [path, query] = location.hash.slice(1).split("?");
  return { path: path || "/", query: new URLSearchParams(query) };
}

export function useAddress(): Address {
  const [address, setAddress] = useState(readAddress);
  // Any later, and a change just after the first render would go unheard.
  useLayoutEffect(() => {
    const update = () => setAddress(readAddress());
    addEventListener("hashchange", update);
    return () => removeEventListener("hashchange", update);
  }, []);
  return address;
}

/** Leaves out the fields that are empty. */
export const queryOf = (fields: object) => new URLSearchParams(Object.entries(fields).filter(([, value]) => value));

export function navigate(path: string): void {
  location.hash = path;
}

export const linkToRound = (round: number | null) => `#${readAddress().path}${round === null ? "" : `?round=${round}`}`;

/** Browsers limit how often a page may rewrite its address. */
const REWRITE_MS = 150;

/** Props that tie a player to the address, so that the address of a paused match is a link to its round. */
export function useRoundInAddress() {
  const address = useAddress();
  const [asked, setAsked] = useState(() => askedOf(address));
  const timer = useRef<ReturnType<typeof setTimeout>>(undefined);
  useEffect(() => {
    setAsked(askedOf(address));
    return () => clearTimeout(timer.current);
  }, [address]);
  function onRest(round: number | null) {
    clearTimeout(timer.current);
    if (round === (askedOf(readAddress())?.round ?? null)) return;
    timer.current = setTimeout(() => history.replaceState(null, "", linkToRound(round)), REWRITE_MS);
  }
  return { asked, onRest };
}

function askedOf({ query }: Address): { round: number } | undefined {
  const round = query.get("round") ?? "";
  return /^\d+$/.test(round) ? { round: Number(round) } : undefined;
}
