import type { HandInView } from "../../../shared/event/hand-ins.ts";
import { counted } from "../../../shared/words.ts";
import type { Tone } from "../ui/status.tsx";

/** Its two largest units, rounded down: "3 days 4 h", "4 h 05 min", "5 min 09 s". */
export function formatTimeLeft(ms: number): string {
  const [seconds, minutes, hours, days] = [1, 60, 3600, 86_400].map((unit) => Math.floor(ms / 1000 / unit));
  const padded = (value: number) => `${value % 60}`.padStart(2, "0");
  if (days) return `${counted(days, "day")} ${hours! % 24} h`;
  if (hours) return `${hours} h ${padded(minutes!)} min`;
  return minutes ? `${minutes} min ${padded(seconds!)} s` : `${seconds} s`;
}

/** What an entrant is told of its hand-in. */
export function standingOf({ counts, late, bot }: HandInView, isOpen: boolean): [Tone, string] {
  if (counts) {
    const version = `Your version ${counts.version} counts`;
    if (late > 0) return ["warning", `${version}; ${counted(late, "later version")} came after the due time.`];
    return bot === "remote" ? ["warning", `${version}, not your connected bot.`] : ["good", `${version}.`];
  }
  if (late > 0) return ["bad", "No version of yours came in time."];
  if (bot === "hosted") return ["idle", "The organiser runs your bot."];
  if (!isOpen) return ["bad", "You handed nothing in."];
  if (bot !== "remote") return ["warning", "You have handed nothing in yet."];
  return ["bad", "A connected bot does not count. Hand it in with the editor or with ringside submit."];
}
