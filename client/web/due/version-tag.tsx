import type { HandInView } from "../../../shared/event/hand-ins.ts";

/** For a version in a list. Without a due date the newest counts, which needs no word. */
export function VersionTag({ handIn, version }: { handIn: HandInView | undefined; version: number }) {
  const counted = handIn?.counts?.version ?? 0;
  if (!handIn?.dueAt || version < counted) return null;
  return version === counted ? <span class="tag">counts</span> : <span class="tag danger">late</span>;
}
