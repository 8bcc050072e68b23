import type { ScreenView } from "../../../shared/event/screen.ts";
import type { ScreenData } from "./screen-client.ts";
import { formatSeconds, useSeconds } from "./use-seconds.ts";

const SHORT_MESSAGE = 40;

/** The organiser's message and countdown. It has a row of its own, so it covers nothing. */
export function Banner({ data: { screen, heardAt } }: { data: ScreenData }) {
  const { message, countdown } = screen;
  if (message === null && countdown === null) return null;
  return (
    <aside class="banner">
      {message !== null && (
        <p dir="auto" role="status" data-short={message.length <= SHORT_MESSAGE}>
          {message}
        </p>
      )}
      {countdown && <Countdown {...countdown} heardAt={heardAt} />}
    </aside>
  );
}

function Countdown({ label, leftMs, heardAt }: NonNullable<ScreenView["countdown"]> & { heardAt: number }) {
  const seconds = useSeconds(leftMs, heardAt);
  return (
    <div class="countdown" role="timer" data-up={seconds === 0}>
      {label && <span dir="auto">{label}</span>}
      <b>{formatSeconds(seconds)}</b>
    </div>
  );
}
