import { availableParallelism } from "node:os";
import { writeUserFile } from "../../files.ts";
import type { GamePack } from "../../games/pack.ts";
import { type MatchJob, type PlayedMatch, Pool } from "../../match/offline/pool.ts";

type Job = Omit<MatchJob, "wantsReplay"> & { replayFile?: string | undefined };

/**
 * Plays what `next` gives on all cores, and yields each match as it ends. `next` is asked whenever a core is free,
 * so it may depend on what was yielded. Leaving the loop ends the matches still in play.
 */
export async function* playAll<Task extends Job>(
  pack: GamePack,
  next: () => Task | undefined,
  atOnce = availableParallelism(),
): AsyncGenerator<Task & PlayedMatch> {
  const pool = new Pool(pack);
  const busy = new Map<Task, Promise<[Task, PlayedMatch]>>();
  try {
    for (;;) {
      while (busy.size < atOnce) {
        const task = next();
        if (!task) break;
        const playing = pool.play({ ...task, wantsReplay: task.replayFile !== undefined });
        busy.set(
          task,
          playing.then((played) => [task, played]),
        );
      }
      if (busy.size === 0) return;
      const [task, played] = await Promise.race(busy.values());
      busy.delete(task);
      if (played.replay) writeUserFile(task.replayFile!, played.replay);
      yield { ...task, ...played };
    }
  } finally {
    await Promise.all([pool.stop(), Promise.allSettled(busy.values())]);
  }
}
