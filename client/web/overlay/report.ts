import type { Playhead } from "../../../shared/event/playhead.ts";
import { api } from "../app/api.ts";

const REPORT_MS = 400;

/** Has the projector keep saying what it shows, so that overlays can keep in step with it. Returns how to stop. */
export function reportPlayhead(playheadNow: () => Playhead): () => void {
  const stop = new AbortController();
  const from = String(Math.random());
  async function report() {
    const request = { method: "PUT", body: { ...playheadNow(), from }, signal: AbortSignal.timeout(5000) };
    // A hidden tab plays nothing. A report that is lost is made up for by the next.
    if (!document.hidden) await api("playhead", request).catch(() => {});
    if (!stop.signal.aborted) setTimeout(report, REPORT_MS);
  }
  report();
  return () => stop.abort();
}
