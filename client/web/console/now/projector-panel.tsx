import { post } from "../../app/api.ts";
import { addressOf } from "../../join/event-address.ts";
import { someOf } from "../../ui/format.ts";
import { CopyField } from "../../ui/forms/copy-field.tsx";
import { Status } from "../../ui/status.tsx";
import type { ConsoleData } from "../console-data.ts";
import { ask } from "../question.tsx";
import { ScreenControls } from "./screen-controls.tsx";

export function Projector({ event, screen }: ConsoleData) {
  const { present, stuck, due } = screen;
  const page = `#/screen?token=${event.screenToken}`;
  const withheld = due.filter(({ status }) => status === "finished");
  const askToReveal = () =>
    ask({
      title: "Reveal without waiting for the projector?",
      body: <p>Everyone sees these results at once: {withheld.map(({ players }) => someOf(players, 4)).join("; ")}.</p>,
      action: {
        verb: "Reveal",
        danger: true,
        run: () => Promise.all(withheld.map(({ id }) => post(`matches/${id}/shown`))),
      },
    });
  return (
    <section class="panel stack" aria-label="Projector">
      <div class="row">
        <h2 class="spacer">Projector</h2>
        <Status tone={present ? "good" : "idle"}>{present ? "on" : stuck ? "stuck" : "not open"}</Status>
      </div>
      {stuck && (
        <p class="callout" data-tone="warning">
          It has not shown a match that waited for it, so play goes on without it. Reload its page.
        </p>
      )}
      {withheld.length > 0 && (
        <div class="callout stack" data-tone="warning">
          <p>A result is held back until the projector has shown it.</p>
          <button type="button" onClick={askToReveal}>
            Reveal now…
          </button>
        </div>
      )}
      <ScreenControls {...screen} />
      <a class="button" href={page} target="_blank" rel="noopener">
        Open it on this computer
      </a>
      <CopyField label="Its link, for another computer" text={`${addressOf(event)}/${page}`} />
    </section>
  );
}
