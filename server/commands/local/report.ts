import widthOf from "string-width";
import type { MatchResult } from "../../../shared/match/result.ts";
import { counted } from "../../../shared/words.ts";
import { faultsInWords } from "./faults.ts";

const QUIET_MS = 3000;

/** Tells someone at a terminal, now and then, how far a slow match has come. */
export function roundPrinter(): (round: number) => void {
  let dueAt = process.stderr.isTTY ? performance.now() + QUIET_MS : Infinity;
  return (round) => {
    if (performance.now() < dueAt) return;
    console.error(`Round ${round}…`);
    dueAt = performance.now() + QUIET_MS;
  };
}

/** `isHouse` says which seats have a house bot, whose faults are no concern of the reader. */
export function formatResult(
  { game, seed, rounds, winner, reason, players }: MatchResult,
  isHouse = (_seat: number) => false,
): string {
  const verdict = winner === null ? "no single winner" : `${players[winner]!.name} wins`;
  const width = Math.max(...players.map(({ name }) => widthOf(name)));
  const rows = players
    .map((player, seat) => ({ ...player, faults: isHouse(seat) ? [] : faultsInWords(player.faults) }))
    .sort((a, b) => a.rank - b.rank)
    .map(({ rank, name, score, faults, out }) => {
      const remarks = [...(out ? [out] : []), ...faults].join(", ");
      const gap = " ".repeat(width - widthOf(name));
      return `${String(rank).padStart(3)}  ${name}${gap}  ${String(+score.toFixed(2)).padStart(7)}  ${remarks}`.trimEnd();
    });
  return [
    `${game}: ${verdict} after ${counted(rounds, "round")} (${reason})${seed === null ? "" : `, seed ${seed}`}`,
    ...rows,
  ].join("\n");
}
