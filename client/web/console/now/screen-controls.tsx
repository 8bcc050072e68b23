import {
  LABEL_LIMIT,
  LONGEST_COUNTDOWN_MS,
  PINNED_BOARDS,
  type Pin,
  SCREEN_MESSAGE_LIMIT,
  type ScreenRequest,
  type ScreenView,
} from "../../../../shared/event/screen.ts";
import { counted } from "../../../../shared/words.ts";
import { patch } from "../../app/api.ts";
import { useAction } from "../../app/use-action.ts";
import { someOf } from "../../ui/format.ts";
import { NumberField, TextField, textOf } from "../../ui/forms/fields.tsx";
import { Notice } from "../../ui/notice.tsx";

const MINUTE_MS = 60_000;
const APART = { marginTop: "1rem" };

export const directScreen = (request: ScreenRequest) => patch("screen", request);

const nameOf = (pin: Pin) => (pin.kind === "match" ? someOf(pin.match.players, 4) : `the ${pin.kind}`);

const timeLeft = (leftMs: number) =>
  leftMs === 0
    ? "time is up"
    : leftMs < MINUTE_MS
      ? "under a minute left"
      : `${counted(Math.round(leftMs / MINUTE_MS), "minute")} left`;

/** What the organiser has put on the projector, and the means to put more there. A match is pinned from its row. */
export function ScreenControls({ pin, message, countdown }: ScreenView) {
  const { error, run, submit } = useAction();
  const putUp = submit((form) => directScreen({ message: String(form.get("message")) }));
  const countDown = submit((form) => {
    const leftMs = Math.round(Number(form.get("minutes")) * MINUTE_MS);
    return directScreen({ countdown: { label: textOf(form, "label") ?? "", leftMs } });
  });
  const up: [keyof ScreenRequest, string | null][] = [
    ["pin", pin && `Pinned: ${nameOf(pin)}`],
    ["message", message],
    ["countdown", countdown && [countdown.label, timeLeft(countdown.leftMs)].filter(Boolean).join(": ")],
  ];
  return (
    <>
      {/* These come first, or a second press would land on "Take down". */}
      <div class="row">
        {PINNED_BOARDS.map((kind) => (
          <button
            key={kind}
            type="button"
            disabled={pin?.kind === kind}
            onClick={() => run(() => directScreen({ pin: { kind } }))}
          >
            Pin the {kind}
          </button>
        ))}
      </div>
      {up.map(
        ([key, text]) =>
          text && (
            <div key={key} class="row">
              <p class="spacer" dir="auto" style={{ minWidth: "10em", overflowWrap: "anywhere" }}>
                {text}
              </p>
              <button
                type="button"
                aria-label={`Take down the ${key}`}
                onClick={() => run(() => directScreen({ [key]: null }))}
              >
                Take down
              </button>
            </div>
          ),
      )}
      {pin && <small class="quiet">A final, or any match for the projector alone, still comes before a pin.</small>}
      <Notice>{error}</Notice>
      <details>
        <summary>Message or countdown</summary>
        <form class="stack" style={APART} onSubmit={putUp}>
          <TextField name="message" label="Message" required maxLength={SCREEN_MESSAGE_LIMIT} />
          <button type="submit">Put it up</button>
        </form>
        <form class="stack" style={APART} onSubmit={countDown}>
          <TextField
            name="label"
            label="Words before the time"
            placeholder="Hand-ins close in"
            maxLength={LABEL_LIMIT}
          />
          <NumberField
            name="minutes"
            label="Minutes"
            initial={5}
            min={0.1}
            max={LONGEST_COUNTDOWN_MS / MINUTE_MS}
            step="any"
            required
          />
          <button type="submit">Start the countdown</button>
        </form>
      </details>
    </>
  );
}
