import { InputError } from "../../../shared/errors.ts";
import type { Game } from "../../../shared/games/game.ts";
import { games } from "../../../shared/games/index.ts";
import { quote } from "../../../shared/input.ts";
import type { RulesId } from "../../../shared/match/spec.ts";
import { type Frame, finishedWith } from "../../../shared/protocol/frame.ts";
import { share } from "../../../shared/protocol/frame-delta.ts";
import { decodeReplay, REPLAY_LIMIT, type Replay, tooLarge } from "../../../shared/replay/file.ts";
import { headerOf } from "../../../shared/replay/frames.ts";
import { framesOf, simulationOf } from "../../../shared/replay/resimulate.ts";
import { mayPass } from "../app/api.ts";
import { whenReachable } from "../app/retry.ts";
import { FrameBuffer } from "../player/frame-buffer.ts";
import type { MatchSource } from "../player/match-source.ts";
import { fillFrames } from "./fill-frames.ts";
import { importServed, rendererOf, urlOf } from "./renderers.ts";
import { turnsOfJournal } from "./turns.ts";

/** Plays a replay file again in the browser, checking every round as `replay verify` does. */
export async function openFile(file: File, signal: AbortSignal): Promise<MatchSource> {
  const { game, replay } = await readReplay(file, signal);
  const renderer = await whenReachable(signal, () => rendererOf(replay.spec));
  const simulation = simulationOf(game, replay);
  const buffer = new FrameBuffer(headerOf(simulation), renderer, finishedWith(replay.result));
  function* frames() {
    let last: Frame | undefined;
    for (const frame of framesOf(simulation, replay)) {
      last = share(buffer.header.shape, last, frame);
      yield last;
    }
  }
  fillFrames(buffer, frames(), signal);
  return { buffer, file: file.name, turns: turnsOfJournal(() => ({ game, ...replay })) };
}

export async function readReplay(file: Blob, signal: AbortSignal): Promise<{ game: Game; replay: Replay }> {
  if (file.size > REPLAY_LIMIT) throw tooLarge();
  const replay = decodeReplay(new Uint8Array(await file.arrayBuffer()));
  return { game: (await whenReachable(signal, () => rulesOf(replay.spec))).default, replay };
}

export function rulesOf(rules: RulesId): Promise<{ default: Game }> {
  const { game, rulesVersion } = rules;
  // The newest stands in for a version that is newer still, and `simulationOf` then names both.
  if (Object.hasOwn(games, game)) return (games[game]![rulesVersion - 1] ?? games[game]!.at(-1)!)();
  return importServed<Game>(urlOf("games", rules)).catch((error) => {
    if (mayPass(error)) throw error;
    const remedy = 'open the file with "ringside replay watch" and its --plugin';
    throw new InputError(`This page lacks the rules of ${quote(game)} in version ${rulesVersion}; ${remedy}.`);
  });
}
