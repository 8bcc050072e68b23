import type { ContestView, StageView, TournamentView } from "../../../shared/event/views.ts";
import { formatPoints, isolated } from "../ui/format.ts";
import { stageWords } from "../ui/match-words.ts";
import { seriesBefore } from "./series.ts";

const MARKS = ["*", "†", "‡", "§"];

/** What a tournament's contests are called, so that one can refer to another. */
export class Labels {
  readonly #numbers = new Map<string, number>();
  readonly #marks = new Map<string, string>();

  constructor(stages: readonly StageView[]) {
    const contests = stages.flatMap((stage) => stage.contests);
    // Where none refers to another, a number would only be taken for a rank.
    const areLinked = contests.some(({ slots }) => slots.some(({ from }) => from));
    for (const { id, kind, tieBreak } of contests) {
      if (areLinked && kind !== "bye") this.#numbers.set(id, this.#numbers.size + 1);
      if (tieBreak && !this.#marks.has(tieBreak)) this.#marks.set(tieBreak, MARKS[this.#marks.size] ?? "¶");
    }
  }

  numberOf({ id }: ContestView): number | undefined {
    return this.#numbers.get(id);
  }

  /** Who will fill a slot that is still empty. */
  awaited({ from }: ContestView["slots"][number]): string {
    const number = from && this.#numbers.get(from.contest);
    return number ? `${from.take === "winner" ? "Winner" : "Loser"} of ${number}` : "To be decided";
  }

  /** The footnote's mark, for a contest that a tie-break decided. */
  markOf({ tieBreak }: ContestView): string | undefined {
    return tieBreak ? this.#marks.get(tieBreak) : undefined;
  }

  footnotes(contests: readonly ContestView[]): string[] {
    const used = new Set(contests.map(({ tieBreak }) => tieBreak));
    return [...this.#marks].filter(([sentence]) => used.has(sentence)).map(([sentence, mark]) => `${mark} ${sentence}`);
  }
}

/** Where a match stands in its tournament, such as "Final, match 2 · 1–0 to ada". Only earlier matches count. */
export function captionOf(match: string, tournament: TournamentView): string {
  for (const { title, contests } of tournament.stages) {
    for (const { fixtures, length } of contests) {
      const at = fixtures.findIndex((fixture) => fixture.match === match);
      if (at < 0) continue;
      if (at === 0) return length.min > 1 ? `${title}, match 1` : title;
      const place = stageWords({ stage: title, match: at + 1, playOff: fixtures[at]!.playOff });
      const points = seriesBefore(match, tournament);
      return points ? `${place} · ${seriesWords(fixtures[at]!.players, points)}` : place;
    }
  }
  return tournament.name;
}

function seriesWords(players: readonly string[], points: number[]): string {
  const [most, least] = [Math.max(...points), Math.min(...points)];
  const score = `${formatPoints(most)}\u2060–\u2060${formatPoints(least)}`; // Joined, so that no line breaks inside it.
  return most === least ? `level at ${score}` : `${score} to ${isolated(players[points.indexOf(most)]!)}`;
}

/** One line on how far a tournament has come. */
export function progressOf({ status, stages, currentStage, heldStage }: TournamentView): string {
  if (status !== "running") return status === "finished" ? "Final standings" : "Cancelled";
  return `${heldStage === currentStage ? "Up next: " : ""}${stages[currentStage]!.title}`;
}
