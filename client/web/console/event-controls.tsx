import { useEffect } from "preact/hooks";
import { patch, post } from "../app/api.ts";
import { useAction } from "../app/use-action.ts";
import { Notice } from "../ui/notice.tsx";
import { Status } from "../ui/status.tsx";
import type { ConsoleData } from "./console-data.ts";
import { Pace, PauseAndStep } from "./pace.tsx";
import { ask } from "./question.tsx";

/** Pause, step and pace for the whole event. They stay in reach on every tab, and so does any `trouble` with the server. */
export function EventControls({ event, games, tournaments, trouble }: ConsoleData & { trouble: string | undefined }) {
  const { error, run, dismiss } = useAction();
  useEffect(() => void (trouble || dismiss()), [trouble]);
  const tone = trouble ? "bad" : event.pause ? "warning" : undefined;
  const usualMs = games.find(({ name }) => name === event.game)?.clock.tickMs ?? 0;
  const running = tournaments.filter(({ status, game }) => status === "running" && game === event.game);
  const setPace = (tickMs: number) =>
    Promise.all(["event", ...running.map(({ id }) => `tournaments/${id}`)].map((path) => patch(path, { tickMs })));
  return (
    <section class="event-controls stack" aria-label="Play" data-tone={tone}>
      <div class="row">
        <b class="spacer" role="status">
          <Status tone={tone ?? "good"}>{trouble ?? event.pause ?? "Play is on"}</Status>
        </b>
        {event.pause && !event.paused && <GoOn />}
        <PauseAndStep
          paused={event.paused}
          suffix=" all"
          onPause={(paused) => run(() => patch("event", { paused }))}
          onStep={() => run(() => post("event/step"))}
        />
        <Pace
          label="Pace of all matches"
          tickMs={event.tickMs ?? usualMs}
          usualMs={usualMs}
          onChange={(ms) => run(() => setPace(ms))}
        />
      </div>
      <Notice>{error !== trouble && error}</Notice>
    </section>
  );
}

const askToGoOn = () =>
  ask({
    title: "Go on without the absent bots?",
    body: (
      <p>
        No match waits for them any longer. They forfeit each match that is due, or idle in it if that is the rule for
        no-shows, until they connect again.
      </p>
    ),
    action: { verb: "Go on", danger: true, run: () => post("event/go-on") },
  });

export const GoOn = () => (
  <button type="button" onClick={askToGoOn}>
    Go on without them…
  </button>
);
