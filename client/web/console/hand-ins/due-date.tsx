import type { HandInView } from "../../../../shared/event/hand-ins.ts";
import { api, patch } from "../../app/api.ts";
import { Moment } from "../../due/countdown.tsx";
import { isolated } from "../../ui/format.ts";
import { MomentField, momentOf } from "../moment-field.tsx";
import { entrantPath } from "../paths.ts";
import { ask } from "../question.tsx";

export function DueDate({ dueAt }: { dueAt: string | null }) {
  return (
    <section class="panel row" aria-label="The due date">
      <p class="subject">
        {dueAt
          ? "Each entrant's last version before its due time counts for grading, the zip and timed tournaments."
          : "There is no due date, so each entrant's latest version counts."}
      </p>
      <button type="button" onClick={() => askForDueDate(dueAt)}>
        {dueAt ? "Change the due date…" : "Set a due date…"}
      </button>
      {dueAt && (
        <button type="button" class="danger" onClick={askToRemove}>
          Remove it…
        </button>
      )}
    </section>
  );
}

function askForDueDate(dueAt: string | null): void {
  ask({
    title: "The due date",
    body: (
      <>
        <MomentField name="dueAt" label="Hand-ins are due at" initial={dueAt} />
        <p>Later hand-ins are refused. Versions that came after this time stay stored, but do not count.</p>
      </>
    ),
    action: { verb: "Save the due date", run: (form) => patch("event", { dueAt: momentOf(form, "dueAt") }) },
  });
}

function askToRemove(): void {
  ask({
    title: "Remove the due date?",
    body: <p>Hand-ins are taken at any time, and each entrant's latest version counts.</p>,
    action: { verb: "Remove the due date", danger: true, run: () => patch("event", { dueAt: null }) },
  });
}

export function askToExtend({ name, dueAt }: HandInView, eventDueAt: string): void {
  ask({
    title: `An extension for ${isolated(name)}`,
    body: (
      <>
        <MomentField name="dueAt" label="Their hand-ins are due at" initial={dueAt} />
        <p>
          Only they and you see it. For the others, the time is <Moment at={eventDueAt} />.
        </p>
      </>
    ),
    action: {
      verb: "Save the extension",
      run: (form) => api(`${entrantPath(name)}/extension`, { method: "PUT", body: { dueAt: momentOf(form, "dueAt") } }),
    },
  });
}

export function askToTakeBack({ name }: HandInView): void {
  ask({
    title: `Take back the extension of ${isolated(name)}?`,
    body: <p>What they handed in after the event's due date stays stored, but no longer counts.</p>,
    action: {
      verb: "Take it back",
      danger: true,
      run: () => api(`${entrantPath(name)}/extension`, { method: "DELETE" }),
    },
  });
}
