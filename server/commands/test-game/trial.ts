import type { Bot } from "../../../client/sdk/bot.ts";
import { BotRunner } from "../../../client/sdk/bot-runner.ts";
import { judge } from "../../../shared/match/judge.ts";
import { Simulation } from "../../../shared/match/simulation.ts";
import { specify } from "../../../shared/match/spec.ts";
import type { GamePack } from "../../games/pack.ts";
import { watchReturned } from "../../games/plugins/returned.ts";

const IN_TIME = { status: "ok", tookMs: 0, allowedMs: 0, bankMs: 0 } as const;

/** Plays `bot` against rivals: first and last in the seats, with the fewest, the usual and the most of those. */
export async function tryMatches(pack: GamePack, bot: Bot, rival: Bot): Promise<void> {
  const { min, usual, max } = pack.game.seats;
  for (const seats of new Set([min, usual, max])) {
    for (const own of new Set([0, seats - 1])) {
      const bots = Array.from({ length: seats }, (_, seat) => (seat === own ? bot : rival));
      await tryMatch(pack, bots, `trial-${seats}-${own}`);
    }
  }
}

/** A match with no clock, which throws at whatever would be a fault or would void it. */
async function tryMatch({ game, refereed }: GamePack, bots: Bot[], seed: string): Promise<void> {
  const spec = specify(refereed, { players: bots.map((_, seat) => `seat ${seat}`), seed });
  const [match, replay] = [new Simulation(refereed, spec), new Simulation(game, spec)];
  const fail = (error: unknown) => {
    throw error;
  };
  const runners = bots.map((bot, seat) => new BotRunner(bot, match.start(seed, seat), () => game, fail));
  const { deadlineMs } = spec.clock;

  async function actionOf(seat: number): Promise<unknown> {
    const [round, view] = [match.round, structuredClone(match.view(seat))];
    const answer = await runners[seat]!.answer({ type: "turn", id: round, round, view, deadlineMs, bankMs: 0 });
    const { action, receipt } = judge(game, { receipt: IN_TIME, answer });
    if (receipt.fault) throw new Error(`Round ${round}: seat ${seat}'s ${receipt.fault}`);
    return action;
  }

  while (!match.result()) {
    if (match.round >= match.roundLimit()) {
      throw new Error(`outcome() is still null after the ${match.round} rounds of roundLimit().`);
    }
    const actions: unknown[] = bots.map(() => null);
    for (const seat of match.toMove()) actions[seat] = await actionOf(seat);
    const round = { actions, receipts: bots.map(() => IN_TIME) };
    const checkReturned = watchReturned([match.scene(), ...match.toMove().map((seat) => match.view(seat))]);
    const { faults } = match.play(round);
    checkReturned();
    const invalid = faults.find((fault, seat) => fault?.kind === "invalid" && actions[seat] !== null);
    if (invalid) throw new Error(invalid.message);
    replay.play(round);
    if (replay.digest() !== match.digest()) {
      throw new Error(`Round ${match.round - 1} came out differently when it was played again from the same seed.`);
    }
  }
}
