import { availableParallelism } from "node:os";
import { messageOf } from "../../shared/errors.ts";
import type { GradedMatch } from "../../shared/grading/marks.ts";
import { type Bout, type GradingPlan, seatingOf } from "../../shared/grading/plan.ts";
import type { GamePack } from "../games/pack.ts";
import type { BotSource } from "../match/bot-source.ts";
import { Pool } from "../match/offline/pool.ts";
import { gradeMatch } from "./grade-match.ts";

/** A match that is still to be played. `save` gets no replay for one that could not be. */
export type Sitting = Bout & {
  name: string;
  bot: BotSource;
  save(match: GradedMatch, replay?: Uint8Array): void | Promise<void>;
};

export type Examination = {
  pack: GamePack;
  plan: GradingPlan;
  benchmarks: BotSource[];
  /** Asked only as cores fall free, so that few hand-ins are in memory at once. */
  sittings: Iterator<Sitting> | AsyncIterator<Sitting>;
  atOnce?: number | undefined;
  /** Folders that no jailed bot may see. */
  hidden?: readonly string[];
  /** Ends the matches in play, of which nothing is then saved. */
  signal?: AbortSignal;
};

export type Examiner = (examination: Examination) => Promise<void>;

/** Plays a grading's matches on all cores. No match can stop the others; only a failure to save one does. */
export const examine: Examiner = async ({ pack, plan, benchmarks, sittings, atOnce, hidden, signal }) => {
  const pool = new Pool(pack, hidden);
  let isOver = false;
  function end(): Promise<void> {
    isOver = true;
    return pool.stop();
  }

  async function sit({ name, bot, benchmark, number, save }: Sitting): Promise<void> {
    const { spec, seat } = seatingOf(pack.game, plan, name, { benchmark, number });
    const bots = spec.players.map((_, at) => (at === seat ? bot : benchmarks[benchmark]!));
    const play = () => pool.play({ spec, bots, wantsReplay: true });
    // The system may end a process, as it does when memory runs short.
    const played = await play()
      .catch((error) => (isOver ? Promise.reject(error) : play()))
      .catch(messageOf);
    if (isOver) return;
    const place = { benchmark, number, seat, map: spec.map?.name ?? null };
    if (typeof played === "string") await save({ ...place, outcome: "unplayed", faults: 0, problem: played });
    else await save({ ...place, ...gradeMatch(played, seat) }, played.replay);
  }

  async function sitInTurn(): Promise<void> {
    for (let next = await sittings.next(); !next.done && !isOver; next = await sittings.next()) await sit(next.value);
  }

  signal?.addEventListener("abort", end);
  await Promise.all(Array.from({ length: atOnce ?? availableParallelism() }, sitInTurn)).finally(end);
};
