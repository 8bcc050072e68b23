import type { MatchView } from "../../../shared/event/views.ts";
import type { FailedTurn, Note } from "../../../shared/match/notes.ts";
import type { Header, Progress } from "../../../shared/protocol/frame.ts";
import { api, download, type Me } from "../app/api.ts";
import { persistently, whenReachable } from "../app/retry.ts";
import { token } from "../app/token.ts";
import { FrameBuffer } from "../player/frame-buffer.ts";
import type { MatchSource } from "../player/match-source.ts";
import { botWords, isOverturned, occasionOf } from "../ui/match-words.ts";
import { FetchedNotes } from "./fetched-notes.ts";
import { follow } from "./live.ts";
import { rendererOf } from "./renderers.ts";
import { servedTurns } from "./served-turns.ts";

export async function openMatch(id: string, signal: AbortSignal): Promise<MatchSource> {
  const path = `matches/${encodeURIComponent(id)}`;
  const get = <T>(route: string) => persistently(signal, () => api<T>(route, { signal }));
  const [{ header, progress }, match, me] = await Promise.all([
    get<{ header: Header; progress: Progress }>(`${path}/header`),
    get<MatchView>(path),
    token.value ? get<Me>("me") : ({ role: "stranger" } as Me),
  ]);
  const buffer = new FrameBuffer(header, await whenReachable(signal, () => rendererOf(header)), progress);
  await follow(buffer, path, signal);

  const seat = me.role === "entrant" ? header.players.indexOf(me.name!) : -1;
  const fetchNotes = (from: number, to: number) =>
    api<Note[]>(`${path}/notes?from=${from}&to=${to}&pieces=true`, { signal });
  const fetchFailures = (from: number) => api<FailedTurn[]>(`${path}/failures?from=${from}`, { signal });
  const hasSeats = seat >= 0 || me.role === "organiser";
  const file = `${header.game}-${id}.ringside`;
  return {
    buffer,
    caption: [match.purpose !== "organiser" && occasionOf(match), isOverturned(match.result) && "overturned"]
      .filter(Boolean)
      .join(" · "),
    bots: match.bots.map(botWords),
    ruling: match.ruling,
    delayed: match.audience !== "live" && (me.role === "stranger" || me.role === "entrant"),
    mySeat: seat < 0 ? undefined : seat,
    notes: hasSeats ? new FetchedNotes(fetchNotes, fetchFailures) : undefined,
    turns: servedTurns(buffer, path, hasSeats, signal),
    debugging: seat >= 0,
    file,
    saveReplay: () => download(`${path}/replay`, file),
  };
}
