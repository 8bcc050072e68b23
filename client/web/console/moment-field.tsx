import { useState } from "preact/hooks";
import { formatMoment } from "../../../shared/event/moment.ts";
import { serverClock } from "../due/countdown.tsx";
import { formatTimeLeft } from "../due/words.ts";
import { Field, textOf } from "../ui/forms/fields.tsx";

type Props = { name: string; label: string; initial?: string | null | undefined };

/** A date and a time in the organiser's own zone. Its hint reads them back, so that a slip shows before it is sent. */
export function MomentField({ name, label, initial }: Props) {
  const [typed, setTyped] = useState(initial ? asTyped(new Date(initial)) : "");
  return (
    <Field label={label} hint={hintOn(fromTyped(typed))}>
      <input
        type="datetime-local"
        {...{ name, required: true, max: "9999-01-01T00:00", defaultValue: typed }}
        onInput={({ currentTarget }) => setTyped(currentTarget.value)}
      />
    </Field>
  );
}

/** As an ISO time, or `undefined` while it is not filled in. */
export const momentOf = (form: FormData, name: string) => fromTyped(textOf(form, name) ?? "");

const fromTyped = (typed: string): string | undefined => new Date(typed).toJSON() ?? undefined;

const asTyped = (date: Date) => new Date(+date - date.getTimezoneOffset() * 60_000).toISOString().slice(0, 16);

function hintOn(moment: string | undefined): string {
  const now = serverClock.now();
  if (!moment) return `In your time zone, ${Intl.DateTimeFormat().resolvedOptions().timeZone}.`;
  const leftMs = now && Date.parse(moment) - now;
  const when = leftMs === undefined ? "" : leftMs > 0 ? `, in ${formatTimeLeft(leftMs)}` : ", which has passed";
  return `${formatMoment(moment, "long")}${when}.`;
}
