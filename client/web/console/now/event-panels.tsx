import { patch } from "../../app/api.ts";
import { useAction } from "../../app/use-action.ts";
import { addressOf } from "../../join/event-address.ts";
import { CopyField } from "../../ui/forms/copy-field.tsx";
import { CheckField } from "../../ui/forms/fields.tsx";
import { Notice } from "../../ui/notice.tsx";
import type { ConsoleData } from "../console-data.ts";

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
      {event.signUp === "open" ? (
        <p>
          <span class="quiet">Join code:</span> <b>{event.joinCode ?? "none"}</b>
        </p>
      ) : (
        <p>
          Sign-up is closed. Entrants come by their <a href="#/console?tab=entrants">private links</a>.
        </p>
      )}
    </section>
  );
}

const CASUAL = {
  ladder: ["Ladder", "rated matches"],
  practice: ["Practice", "against house bots"],
  challenges: ["Challenges", "and bosses, when entrants ask"],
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
