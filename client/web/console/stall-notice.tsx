import { useState } from "preact/hooks";
import type { StallView } from "../../../shared/event/views.ts";
import { stallInWords } from "../../../shared/words.ts";
import { useApi } from "../app/use-api.ts";
import { formatClock } from "../ui/format.ts";

const SEEN = "ringside-stall-seen";

/** Says that the server or a worker has stalled, until the organiser dismisses it. */
export function StallNotice() {
  const { data: all = [] } = useApi<StallView[]>("stalls", { live: false, everyMs: 3000 });
  const [seenAt, setSeenAt] = useState(() => sessionStorage.getItem(SEEN) ?? "");
  const stalls = all.filter(({ at }) => at > seenAt);
  const [latest] = stalls;
  if (!latest) return null;
  const longest = stalls.reduce((most, stall) => (stall.ms > most.ms ? stall : most));
  const dismiss = () => {
    sessionStorage.setItem(SEEN, latest.at);
    setSeenAt(latest.at);
  };
  return (
    <div class="callout row" data-tone="warning" role="status">
      <p class="spacer">
        <b>
          {stallInWords(longest)} at {formatClock(longest.at)}
          {stalls.length > 1 && `, the longest of ${stalls.length} stalls up to ${formatClock(latest.at)}`}.
        </b>{" "}
        No bot was charged, but a slow one gained that time. If it keeps happening, close other programs on that
        machine, or play fewer matches at once.
      </p>
      <button type="button" onClick={dismiss}>
        Dismiss
      </button>
    </div>
  );
}
