import { addressOf } from "../screen/joining.tsx";
import { someOf } from "../ui/format.ts";
import { Notice } from "../ui/notice.tsx";
import { Status } from "../ui/status.tsx";
import type { ConsoleData } from "./console-data.ts";
import { CopyField } from "./copy-field.tsx";
import { CheckField } from "./fields.tsx";
import { ask } from "./question.tsx";
import { patch, post, useAction } from "./use-action.ts";

export function Joining({ event, entrants }: ConsoleData) {
  const ready = entrants.filter(({ bots }) => bots.some((bot) => bot.ready)).length;
  return (
    <section class="panel stack" aria-label="Joining">
      <h2>Joining</h2>
      <p class="progress">
        <b>
          {ready} of {entrants.length}
        </b>
        <span class="quiet">entrants have a bot ready</span>
      </p>
      <CopyField label="Address" text={addressOf(event)} />
      {event.addresses.length > 1 && <small>Also at {event.addresses.slice(1).join(", ")}</small>}
      <p>
        <span class="quiet">Join code:</span> <b>{event.joinCode ?? "none"}</b>
      </p>
    </section>
  );
}

export function Projector({ event, screen: { present, due } }: ConsoleData) {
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
        <Status tone={present ? "good" : "idle"}>{present ? "on" : "not open"}</Status>
      </div>
      {withheld.length > 0 && (
        <div class="callout stack" data-tone="warning">
          <p>A result is held back until the projector has shown it.</p>
          <button type="button" onClick={askToReveal}>
            Reveal now…
          </button>
        </div>
      )}
      <a class="button" href={page} target="_blank" rel="noopener">
        Open it on this computer
      </a>
      <CopyField label="Its link, for another computer" text={`${addressOf(event)}/${page}`} />
    </section>
  );
}

const CASUAL = {
  ladder: ["Ladder", "rated matches"],
  practice: ["Practice", "against house bots"],
  exhibition: ["Exhibition", "house bots, when nobody plays"],
} as const;

export function CasualPlay({ event }: ConsoleData) {
  const { error, run } = useAction();
  return (
    <section class="panel" aria-label="Between tournaments">
      <h2>Between tournaments</h2>
      {(Object.keys(CASUAL) as (keyof typeof CASUAL)[]).map((name) => (
        <CheckField
          key={name}
          label={CASUAL[name][0]}
          hint={CASUAL[name][1]}
          checked={event[name]}
          onToggle={(isOn) => run(() => patch("event", { [name]: isOn }))}
        />
      ))}
      <Notice>{error}</Notice>
    </section>
  );
}
