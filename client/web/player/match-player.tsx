import { useCallback } from "preact/hooks";
import { openMatch } from "../sources/match.ts";
import type { PlayerOptions } from "./player.tsx";
import { SourcePlayer } from "./source-player.tsx";

/** One of the server's matches: live while it runs, and from its start once it is over. */
export function MatchPlayer({ id, ...options }: PlayerOptions & { id: string }) {
  const open = useCallback((signal: AbortSignal) => openMatch(id, signal), [id]);
  return <SourcePlayer open={open} {...options} />;
}
