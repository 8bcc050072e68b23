import { BotRunner } from "../../../client/sdk/bot-runner.ts";
import type { Receipt } from "../../../shared/match/journal.ts";
import type { MatchResult } from "../../../shared/match/result.ts";
import type { Fault, Start } from "../../../shared/protocol/bot.ts";
import type { BotSource } from "../../match/bot-source.ts";
import { openSeat } from "../../match/offline/seats.ts";
import { Notebook } from "../../match/referee/notebook.ts";
import { steadyTime, wakingTime } from "../../match/referee/time.ts";
import { type TakenTurn, Timekeeper } from "../../match/referee/timekeeper.ts";
import { SeatReport } from "../match/seat-report.ts";
import type { Task } from "./task.ts";

/** A bot in one episode. */
export type Opponent = {
  take(round: number, view: unknown): Promise<TakenTurn>;
  tell?(fault: Fault): void;
  dismiss?(result: MatchResult): Promise<void>;
};

/** The receipt of a seat that has no clock. */
export const untimed = ({ spec }: Task, status: Receipt["status"]): Receipt => ({
  status,
  tookMs: 0,
  allowedMs: 0,
  bankMs: spec.clock.bankMs,
});

export const openOpponent = async (task: Task, bot: BotSource, start: Start): Promise<Opponent> =>
  bot.kind === "house" ? houseBot(task, bot.name, start) : seatedBot(task, bot, start);

/** It is called with no seat and no clock, which would cost more than a round of the rules. */
function houseBot(task: Task, name: string, start: Start): Opponent {
  const { pack, spec } = task;
  const { deadlineMs, bankMs } = spec.clock;
  const runner = new BotRunner(pack.bots[name]!, start, () => pack.game, console.error);
  const receipt = untimed(task, "ok");
  return {
    take: async (round, view) => ({
      receipt,
      answer: await runner.answer({ type: "turn", id: round + 1, round, deadlineMs, bankMs, view }),
    }),
  };
}

/** It runs, is timed and is reported on as in `ringside match`. */
async function seatedBot({ pack, spec }: Task, bot: BotSource, start: Start): Promise<Opponent> {
  const report = await SeatReport.open(start.players[start.seat]!, bot);
  // With one spec, all episodes are one match to the sandbox. None may wait for another's memory, as they step together.
  const seat = openSeat(pack, spec, bot);
  const notebook = new Notebook(start.seat, steadyTime);
  seat.on("log", (text, place) => notebook.log(text, place));
  seat.on("answer", (answer) => report.addAnswer(answer));
  const keeper = new Timekeeper(seat, start, spec.clock, wakingTime, notebook);
  let failure: Error | undefined;
  seat.on("fail", (error) => {
    failure = error;
    keeper.abandon();
  });
  await seat.ready();
  return {
    async take(round, view) {
      if (!failure) await keeper.open(round, view);
      if (failure) throw failure;
      for (const note of notebook.takeNotes()) report.addNote(note);
      return keeper.close();
    },
    tell(fault) {
      report.addFault(fault);
      seat.send(fault);
    },
    async dismiss(result) {
      seat.send({ type: "end", result });
      await seat.close();
      for (const note of notebook.takeNotes({ isLast: true })) report.addNote(note);
    },
  };
}
