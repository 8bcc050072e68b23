import { isDeepStrictEqual } from "node:util";
import { InputError } from "../../../shared/errors.ts";
import type { Game } from "../../../shared/games/game.ts";
import type { JournalEntry } from "../../../shared/match/journal.ts";
import type { Turn } from "../../../shared/protocol/bot.ts";
import type { Replay } from "../../../shared/replay/file.ts";
import { resimulate, simulationOf } from "../../../shared/replay/resimulate.ts";
import type { Seat, SeatAnswer } from "../../match/referee/seat.ts";

/** A bot that is silent for this long may be in a debugger, or may never answer. */
const SILENCE_MS = 3000;

export const wasSent = ({ receipts }: JournalEntry, seat: number) =>
  receipts[seat]!.status !== "out" && !receipts[seat]!.withheld;

/** Sends a bot all that a seat was sent, up to its turn in `lastRound`, and waits as long as each answer takes. */
export async function retrace(game: Game, replay: Replay, bot: Seat, seat: number, lastRound: number) {
  const simulation = simulationOf(game, replay);
  const rounds = resimulate(simulation, replay);
  const exited = new Promise<string>((resolve) =>
    bot.once("exit", resolve).once("fail", ({ message }) => resolve(message)),
  );
  let firstDifference: number | null = null;
  let { deadlineMs, bankMs } = replay.spec.clock;
  bot.send(simulation.start("replay", seat));
  await bot.ready();
  for (let round = 0; ; round++) {
    const entry = replay.journal[round]!;
    const receipt = entry.receipts[seat]!;
    if (wasSent(entry, seat)) {
      const turn = { type: "turn", id: round + 1, round, deadlineMs, bankMs, view: simulation.view(seat) } as const;
      const answer = await ask(bot, turn, exited);
      const action = answer.action == null ? null : game.actionSchema.safeParse(answer.action).data;
      if (receipt.status === "ok" && !isDeepStrictEqual(action, entry.actions[seat])) firstDifference ??= round;
      if (round === lastRound) return { answer, firstDifference };
    }
    const fault = rounds.next().value.faults[seat];
    if (fault && wasSent(entry, seat)) bot.send(fault);
    bankMs = receipt.bankMs;
  }
}

function ask(bot: Seat, turn: Turn, exited: Promise<string>): Promise<SeatAnswer> {
  const waiting = `Waiting for the bot's answer to round ${turn.round}, with no deadline.`;
  const notice = setTimeout(() => console.error(waiting, bot.hint() ?? ""), SILENCE_MS);
  let hear: (answer: SeatAnswer) => void;
  return new Promise<SeatAnswer>((resolve, reject) => {
    hear = (answer) => answer.id === turn.id && resolve(answer);
    bot.on("answer", hear);
    exited.then((why) => reject(new InputError(`The bot did not answer round ${turn.round}: ${why}.`)));
    bot.send(turn);
    bot.setClock(true);
  }).finally(() => {
    clearTimeout(notice);
    bot.setClock(false);
    bot.off("answer", hear);
  });
}
