import { bye, knockout } from "../contest.ts";
import { entering, type Schedule } from "../schedule.ts";
import { byExit, type Format } from "../standings.ts";
import type { Stage } from "../state.ts";
import type { Arrival } from "../workings.ts";

/** A line of the bracket. `null` is one that nobody will ever fill. */
type BracketLine = Arrival | null;

const LAST_ROUNDS: Record<number, string> = { 2: "Final", 4: "Semi-finals", 8: "Quarter-finals" };

export const singleElimination: Format = (schedule) => {
  for (let lines = schedule.recall([], () => firstLines(schedule)); lines.length > 1; ) {
    const title = LAST_ROUNDS[lines.length] ?? `Round of ${lines.length}`;
    const { winners, losers } = playRound(schedule, lines, title, null);
    knockOut(schedule, losers);
    lines = winners;
  }
  return byExit(schedule);
};

export const doubleElimination: Format = (schedule) => {
  function playLosers(lines: BracketLine[], isFinal: boolean): BracketLine[] {
    const number = schedule.workings.stages.filter(({ stage }) => stage.side === "losers").length + 1;
    const title = isFinal ? "Losers' final" : `Losers' round ${number}`;
    const { winners, losers } = playRound(schedule, lines, title, "losers");
    knockOut(schedule, losers);
    return winners;
  }

  let upper = schedule.recall([], () => firstLines(schedule));
  let lower: BracketLine[] = [];
  for (let round = 1; upper.length > 1; round++) {
    const isFinal = upper.length === 2;
    const title = isFinal ? "Winners' final" : `Winners' round ${round}`;
    const { winners, losers } = playRound(schedule, upper, title, "winners");
    upper = winners;
    const joined: BracketLine[] = [];
    for (const [line, dropped] of crossed(losers, round).entries()) joined.push(dropped, lower[line]!);
    lower = round === 1 ? losers : playLosers(joined, isFinal);
    if (!isFinal) lower = playLosers(lower, false);
  }

  schedule.openStage("Grand final", "final");
  let final = knockout(schedule, "series", [upper[0]!, lower[0]!]);
  const isOpen = final.winner.position === null;
  // The winners' side has not lost before, so it must be beaten twice.
  if (isOpen || final.winner.position !== upper[0]!.position) {
    schedule.openStage(isOpen ? "Grand final reset, if needed" : "Grand final reset", "final");
    final = knockout(schedule, "series", [final.loser, final.winner]);
    if (isOpen) final.contest.length.min = 0;
  }
  knockOut(schedule, [final.loser]);
  return byExit(schedule);
};

/** The usual bracket (1, 8, 4, 5, 2, 7, 3, 6), in which the top seeds meet last and get the byes. */
function firstLines({ positions }: Schedule): BracketLine[] {
  let order = [0];
  while (order.length < positions.length) {
    const last = 2 * order.length - 1;
    order = order.flatMap((position) => [position, last - position]);
  }
  return order.map((position) => (position < positions.length ? entering(position) : null));
}

/** Those who drop from the winners' side go far from the ones they beat, which puts off a second meeting. */
function crossed(lines: BracketLine[], round: number): BracketLine[] {
  const half = lines.length >> 1;
  const turned = round % 2 === 0 ? lines.toReversed() : lines;
  return round % 4 === 3 || round % 4 === 0 ? [...turned.slice(half), ...turned.slice(0, half)] : turned;
}

/** Neighbouring lines meet. On the losers' side, a line with no opponent passes on unlisted. */
function playRound(schedule: Schedule, lines: BracketLine[], title: string, side: Stage["side"]) {
  function playPair(a: BracketLine, b: BracketLine): { winner: BracketLine; loser: BracketLine } {
    if (a && b) return knockout(schedule, "series", [a, b]);
    const alone = a ?? b;
    return { winner: alone && side !== "losers" ? bye(schedule, alone) : alone, loser: null };
  }

  function play() {
    const [winners, losers]: [BracketLine[], BracketLine[]] = [[], []];
    for (let line = 0; line + 1 < lines.length; line += 2) {
      const { winner, loser } = playPair(lines[line]!, lines[line + 1]!);
      winners.push(winner);
      losers.push(loser);
    }
    return { winners, losers };
  }

  const hasSeries = lines.some((line, at) => at % 2 === 1 && line && lines[at - 1]);
  return hasSeries ? schedule.playStage(title, lines, play, side) : play();
}

function knockOut({ stage, exits }: Schedule, losers: BracketLine[]): void {
  for (const loser of losers) if (loser && loser.position !== null) exits.set(loser.position, { stage, place: 2 });
}
