import type { UpcomingSummary, UpcomingView } from "../../../../shared/event/upcoming.ts";
import { TRAITS } from "../../../../shared/tournament/formats/traits.ts";
import { counted } from "../../../../shared/words.ts";
import { api, patch, post } from "../../app/api.ts";
import { useApi } from "../../app/use-api.ts";
import { Countdown, Moment, useMsUntil } from "../../due/countdown.tsx";
import { FittedName } from "../../ui/fitted-name.tsx";
import { isolated, someOf } from "../../ui/format.ts";
import { MomentField, momentOf } from "../moment-field.tsx";
import { ask } from "../question.tsx";

const MOST_NAMES = 12;

/** A tournament that is set to start at a time, and how it would start as things stand. */
export function UpcomingTournament({ tournament, dueAt }: { tournament: UpcomingSummary; dueAt: string | null }) {
  const { id, name, format, startAt } = tournament;
  const isAhead = (useMsUntil(startAt) ?? 1) > 0;
  // A pause or a check that holds it up at its time makes no news.
  const { data } = useApi<UpcomingView>(`upcoming/${id}`, { restMs: 1000, everyMs: isAhead ? 0 : 2000 });
  const { entrants = [], leftOut = [], extended = [], obstacle } = data ?? {};
  const listed = (label: string, names: string[]) =>
    names.length > 0 && (
      <p class="quiet names">
        {label} ({names.length}): {someOf(names, MOST_NAMES)}
      </p>
    );
  return (
    <section class="panel stack" aria-label={name}>
      <div class="row">
        <h2>
          <FittedName name={name} />
        </h2>
        <span class="quiet about">
          {TRAITS[format].title}
          {entrants.length > 0 && ` · ${counted(entrants.length, "entrant")}${isAhead ? " so far" : ""}`}
        </span>
      </div>
      <p class="progress">
        <b>
          {isAhead && "Starts "}
          <Countdown to={startAt} after="Waiting to start" />
        </b>
        <span class="quiet">
          <Moment at={startAt} />
        </span>
      </p>
      {obstacle && (
        <p class="callout" data-tone={isAhead ? "warning" : "bad"} role="status">
          <b>{isAhead ? "It could not start yet." : "It has not started."}</b> {obstacle}
        </p>
      )}
      {dueAt && dueAt > startAt && <p class="quiet">It starts before hand-ins are due.</p>}
      {listed("Left out, with no hand-in", leftOut)}
      {listed("With an extension that ends after the start", extended)}
      <div class="row acts">
        <button type="button" onClick={() => askToMove(tournament)}>
          Change the time…
        </button>
        <button type="button" onClick={() => askToStart(tournament)}>
          Start now…
        </button>
        <button type="button" class="danger" onClick={() => askToCallOff(tournament)}>
          Call off…
        </button>
      </div>
    </section>
  );
}

function askToMove({ id, name, startAt }: UpcomingSummary): void {
  ask({
    title: `Change the time of ${isolated(name)}`,
    body: <MomentField name="startAt" label="Starts at" initial={startAt} />,
    action: { verb: "Change the time", run: (form) => patch(`upcoming/${id}`, { startAt: momentOf(form, "startAt") }) },
  });
}

function askToStart({ id, name }: UpcomingSummary): void {
  ask({
    title: `Start ${isolated(name)} now?`,
    body: <p>It is played with the hand-ins that count now. Whoever has none is left out.</p>,
    action: { verb: "Start now", run: () => post(`upcoming/${id}/start`) },
  });
}

function askToCallOff({ id, name }: UpcomingSummary): void {
  ask({
    title: `Call off ${isolated(name)}?`,
    body: <p>It will not start, and leaves every page. The hand-ins stay.</p>,
    action: { verb: "Call it off", danger: true, run: () => api(`upcoming/${id}`, { method: "DELETE" }) },
  });
}
