import type { Game } from "../../../shared/games/game.ts";
import type { JournalEntry } from "../../../shared/match/journal.ts";
import type { MatchSpec } from "../../../shared/match/spec.ts";
import { TurnReader } from "../../../shared/replay/turns.ts";
import type { Steps } from "../../../shared/steps.ts";
import { breathe, SLICE_MS } from "../app/breathe.ts";
import type { ReadTurns } from "../player/match-source.ts";

type Played = { game: Game; spec: MatchSpec; journal: readonly JournalEntry[] };

/** Works turns out in the page. `load` is called when they are first wanted, and its journal may go on growing. */
export function turnsOfJournal(load: () => Played | Promise<Played>): ReadTurns {
  let reader: TurnReader | undefined;
  let until = 0;
  async function run<Result>(steps: Steps<Result>): Promise<Result> {
    for (;;) {
      const step = steps.next();
      if (step.done) return step.value;
      if (performance.now() < until) continue;
      await breathe();
      until = performance.now() + SLICE_MS;
    }
  }
  return async (from, to) => {
    if (!reader) {
      const { game, spec, journal } = await load();
      reader = new TurnReader({ game, spec, run, entries: (from, to) => journal.slice(from, to) });
    }
    return reader.read(from, to);
  };
}
