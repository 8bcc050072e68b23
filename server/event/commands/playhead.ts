import type { Playhead } from "../../../shared/event/playhead.ts";
import type { Parts } from "../parts.ts";

export function movePlayhead({ lastPlayhead }: Parts, playhead: Playhead): void {
  lastPlayhead.set(playhead);
}
