import type { LadderRow, MatchView, TournamentView } from "../../../../shared/event/views.ts";
import { CHUNK_FRAMES, type Frame, type Header, type Progress } from "../../../../shared/protocol/frame.ts";
import { api } from "../../app/api.ts";
import { persistently, whenReachable } from "../../app/retry.ts";
import { FrameBuffer } from "../../player/frame-buffer.ts";
import { chunkAround } from "../../sources/live.ts";
import { rendererOf } from "../../sources/renderers.ts";
import { type Moment, momentsOf, strongestOf } from "./moments.ts";
import { type Prospect, shortlistOf } from "./shortlist.ts";

/** However large the tournament, this many of its latest results are weighed, and this many chunks of a few are read. */
const MOST_RESULTS = 500;
const LAST_CHUNKS = 3;

/** The buffer holds the frames of its match's moments, and no others. */
export type Excerpt = Moment & { buffer: FrameBuffer };

/** A finished tournament's best moments, made ready while its podium is up. */
export class Reel {
  excerpts: Excerpt[] = [];
  #key: string | undefined;
  #stop: AbortController | undefined;

  /** It starts anew whenever a ruling or a new name has changed the standings. */
  prepare(tournament: TournamentView | undefined): void {
    const key = tournament?.status === "finished" ? JSON.stringify([tournament.id, tournament.standings]) : undefined;
    if (key === this.#key) return;
    this.#key = key;
    this.excerpts = [];
    this.#stop?.abort();
    this.#stop = new AbortController();
    const { signal } = this.#stop;
    if (key === undefined) return;
    excerptsOf(tournament!, signal).then(
      (excerpts) => signal.aborted || Object.assign(this, { excerpts }),
      (error) => signal.aborted || reportError(error),
    );
  }
}

async function excerptsOf(tournament: TournamentView, signal: AbortSignal): Promise<Excerpt[]> {
  const ladder = await persistently(signal, () => api<LadderRow[]>(`ladder/${tournament.game}`, { signal }));
  const path = `matches?tournament=${tournament.id}&status=finished&limit=${MOST_RESULTS}`;
  const matches = await persistently(signal, () => api<MatchView[]>(path, { signal }));
  const all: Excerpt[] = [];
  for (const prospect of shortlistOf(matches, tournament, ladder)) {
    // A match whose rules the server no longer has cannot be shown.
    all.push(...(await read(prospect, signal).catch(() => [])));
  }
  return strongestOf(all);
}

async function read(prospect: Prospect, signal: AbortSignal): Promise<Excerpt[]> {
  const path = `matches/${prospect.match.id}`;
  const get = () => api<{ header: Header; progress: Progress }>(`${path}/header`, { signal });
  const { header, progress } = await persistently(signal, get);
  const buffer = new FrameBuffer(header, await whenReachable(signal, () => rendererOf(header)), progress);
  const frames: Frame[] = [];
  const first = Math.max(0, Math.floor(buffer.head / CHUNK_FRAMES) + 1 - LAST_CHUNKS) * CHUNK_FRAMES;
  for (let round = first; round <= buffer.head; round += CHUNK_FRAMES) {
    frames.push(...(await persistently(signal, () => chunkAround(buffer, path, round, signal))));
  }
  const moments = momentsOf(prospect, frames, buffer);
  buffer.add(frames.filter(({ round }) => moments.some(({ from, to }) => round >= from && round <= to)));
  return moments.map((moment) => ({ ...moment, buffer }));
}
