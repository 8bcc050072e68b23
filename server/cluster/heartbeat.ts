import type { WatchedPresence } from "../net/redis-presence.ts";

const BEAT_MS = 250;
/** A machine that loses power closes no socket. Counted in beats, so that a stall of our own silences nobody. */
const SILENT_BEATS = 5000 / BEAT_MS;

/** Ends a stay once the other end no longer listens, or is silent, or Redis is away. */
export function heartbeat(presence: WatchedPresence, stay: AbortController, topic: string, say = () => ({})) {
  let silentBeats = 0;
  let isKnown = false;
  const timer = setInterval(async () => {
    if (++silentBeats > SILENT_BEATS) stay.abort();
    else if (isKnown && (await presence.redis.publish(topic, JSON.stringify(say()))) === 0) stay.abort();
  }, BEAT_MS);
  stay.signal.addEventListener("abort", () => clearInterval(timer));
  // Whatever is published meanwhile is lost, so even the shortest absence ends the stay.
  presence.events.addEventListener("away", () => stay.abort(), { signal: stay.signal });
  /** To be called with each sign of life from the other end, of which the first shows that it listens. */
  return () => {
    silentBeats = 0;
    isKnown = true;
  };
}
