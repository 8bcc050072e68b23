import type { PlayheadView } from "../../../shared/event/playhead.ts";
import type { Caller } from "../access/authenticator.ts";
import { clearanceOf } from "../access/disclosure.ts";
import type { Parts } from "../parts.ts";

/** `null` while no projector says what it shows. Asking does not count as being one. */
export function playhead({ lastPlayhead }: Parts, { role }: Caller): PlayheadView | null {
  const last = lastPlayhead.get();
  return last && clearanceOf(role) === "public" ? { match: last.match } : last;
}
