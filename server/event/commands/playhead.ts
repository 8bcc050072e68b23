import type { PlayheadReport } from "../../../shared/event/playhead.ts";
import type { Parts } from "../parts.ts";

export function movePlayhead({ lastPlayhead }: Parts, report: PlayheadReport): void {
  lastPlayhead.set(report);
}
