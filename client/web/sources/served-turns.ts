import type { RoundTurns } from "../../../shared/replay/turns.ts";
import { api, mayPass, request } from "../app/api.ts";
import type { FrameBuffer } from "../player/frame-buffer.ts";
import type { ReadTurns } from "../player/match-source.ts";
import { turnsOfJournal } from "./turns.ts";

/**
 * Once a match's replay is public, the page works all turns out from it, which costs the server nothing. Until then the
 * server gives a viewer those that are theirs.
 */
export function servedTurns(buffer: FrameBuffer, path: string, hasSeats: boolean, signal: AbortSignal): ReadTurns {
  /** Why the replay is of no use, such as that it is too large. */
  let refusal: unknown;
  const fromReplay = turnsOfJournal(async () => {
    // Most viewers never need the rules, or the code that reads a replay.
    const [response, { readReplay }] = await Promise.all([request(`${path}/replay`, { signal }), import("./file.ts")]);
    const { game, replay } = await readReplay(await response.blob(), signal);
    return { game, ...replay };
  });
  return async (from, to, views) => {
    if (buffer.progress.result?.seed && !refusal) {
      try {
        return await fromReplay(from, to, views);
      } catch (error) {
        if (mayPass(error)) throw error;
        refusal = error;
      }
    }
    if (hasSeats) return api<RoundTurns[]>(`${path}/turns?from=${from}&to=${to}&views=${views}`, { signal });
    if (refusal) throw refusal;
    const seats = buffer.header.players.map(() => null);
    return Array.from({ length: to - from }, (_, index) => ({
      round: from + index,
      seats,
      deeds: [],
      hasSecrets: true,
    }));
  };
}
