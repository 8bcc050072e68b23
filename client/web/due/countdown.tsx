import { useState } from "preact/hooks";
import { formatMoment } from "../../../shared/event/moment.ts";
import { api } from "../app/api.ts";
import { useObservable } from "../app/observable.ts";
import { useTimeout } from "../app/use-timers.ts";
import { ServerClock } from "./server-clock.ts";
import { formatTimeLeft } from "./words.ts";

export const serverClock = new ServerClock(async () => (await api<{ now: string }>("time")).now, {
  steady: () => performance.now(),
  wall: () => Date.now(),
});

/** By the server's clock, and `undefined` until that is known. It renders again as each second passes. */
export function useMsUntil(moment: string): number | undefined {
  const [, setTicks] = useState(0);
  useObservable(serverClock);
  const now = serverClock.now();
  const leftMs = now === undefined ? undefined : Date.parse(moment) - now;
  useTimeout(() => setTicks((ticks) => ticks + 1), leftMs && leftMs > 0 ? leftMs % 1000 : 1000);
  return leftMs;
}

export const Moment = ({ at, zone }: { at: string; zone?: "long" }) => (
  <time dateTime={at}>{formatMoment(at, zone)}</time>
);

/** Such as "in 4 h 05 min", and then `after`. */
export function Countdown({ to, after = "" }: { to: string; after?: string }) {
  const leftMs = useMsUntil(to);
  return (
    <b class="time-left" role="timer">
      {leftMs === undefined ? "" : leftMs > 0 ? `in ${formatTimeLeft(leftMs)}` : after}
    </b>
  );
}
