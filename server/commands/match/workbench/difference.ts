// How a match differs from an earlier one with the same seed, in words.
import type { JournalEntry } from "../../../../shared/match/journal.ts";
import type { MatchResult } from "../../../../shared/match/result.ts";
import type { MatchSpec } from "../../../../shared/match/spec.ts";
import type { WatchReport } from "../../../../shared/protocol/workbench.ts";
import { counted } from "../../../../shared/words.ts";

/** One that was cut short has no result. */
export type Played = { spec: MatchSpec; journal: JournalEntry[]; result?: MatchResult };

type Difference = NonNullable<WatchReport["difference"]>;

/** Of a longer action, only the part that differs is quoted. */
const LONGEST_QUOTE = 70;
const MOST_SEATS = 4;

/** Of the newest round of `now`, given that those before it were the same. */
export function differenceIn(now: Played, before: Played): Difference | undefined {
  const entry = now.journal.at(-1)!;
  const earlier = before.journal[entry.round];
  if (!earlier) return undefined;
  const [first, ...others] = now.spec.players.flatMap((name, seat) => turnInWords(name, seat, entry, earlier) ?? []);
  if (!first && entry.digest === earlier.digest) return undefined;
  const isNewMap = now.spec.map?.text !== before.spec.map?.text;
  const cause = isNewMap ? "the map has changed" : (first ?? "the same actions lead to another state");
  const more = others.length > 0 && !isNewMap ? ` ${counted(others.length, "other bot")} also changed.` : "";
  return { round: entry.round, words: `Play first differs in round ${entry.round}: ${cause}.${more}` };
}

/** Of a finished match in which no round differed. */
export function sameness(now: Played, before: Played): Difference {
  const round = Math.min(now.journal.length, before.journal.length);
  if (!before.result) {
    return {
      words: `Play is the same for the ${counted(round, "round")} that the last match had when it was cut short.`,
    };
  }
  if (now.journal.length === before.journal.length) return { words: "Play is the same as before, in every round." };
  return { round, words: `Play first differs in round ${round}, where only one of the two matches ends.` };
}

/** The author's seats come first. */
export function outcomeInWords(now: MatchResult, before: MatchResult, isOwn: (seat: number) => boolean): string {
  const change = (what: string, from: number, to: number) =>
    from === to ? [] : `${what} ${+from.toFixed(2)} → ${+to.toFixed(2)}`;
  const seats = [...now.players.keys()].sort((a, b) => +isOwn(b) - +isOwn(a));
  const changes = seats.flatMap((seat) => {
    const [{ name, rank, score }, old] = [now.players[seat]!, before.players[seat]!];
    const parts = [change("rank", old.rank, rank), change("score", old.score, score)].flat();
    return parts.length > 0 ? `${name}: ${parts.join(", ")}.` : [];
  });
  const winner = now.winner === null ? "Now no single bot wins." : `Now ${now.players[now.winner]!.name} wins.`;
  const length = now.rounds === before.rounds ? [] : [`Rounds: ${before.rounds} → ${now.rounds}.`];
  const sentences = [...(now.winner === before.winner ? [] : [winner]), ...changes.slice(0, MOST_SEATS), ...length];
  return sentences.join(" ") || "The result is the same.";
}

function turnInWords(name: string, seat: number, now: JournalEntry, before: JournalEntry): string | undefined {
  const found = firstChange(now.actions[seat], before.actions[seat]);
  if (!found) return undefined;
  const quote = (value: unknown, { receipts }: JournalEntry) => {
    const { status } = receipts[seat]!;
    const text = value == null ? "nothing" : JSON.stringify(value);
    if (status !== "ok") return `${text} (${status})`;
    return text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text;
  };
  const part = found.path && ` at action${found.path}`;
  return `${name} plays ${quote(found.now, now)} in place of ${quote(found.before, before)}${part}`;
}

const isObject = (value: unknown): value is Record<string, unknown> => typeof value === "object" && value !== null;

function firstChange(now: unknown, before: unknown): { path: string; now: unknown; before: unknown } | undefined {
  if (!isObject(now) || !isObject(before)) return now === before ? undefined : { path: "", now, before };
  for (const key of new Set([...Object.keys(now), ...Object.keys(before)])) {
    const found = firstChange(now[key], before[key]);
    if (!found) continue;
    const isShort = [now, before].every((value) => JSON.stringify(value).length <= LONGEST_QUOTE);
    return isShort
      ? { path: "", now, before }
      : { ...found, path: `${/^\d+$/.test(key) ? `[${key}]` : `.${key}`}${found.path}` };
  }
  return undefined;
}
