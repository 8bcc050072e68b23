import { useEffect, useRef, useState } from "preact/hooks";
import type { EventView } from "../../../../shared/event/views.ts";
import { patch } from "../../app/api.ts";
import { useAction } from "../../app/use-action.ts";
import { ChoiceField, Fields, NumberField, numbersOf, TextField, textOf } from "../../ui/forms/fields.tsx";
import { Notice } from "../../ui/notice.tsx";
import { type ConsoleData, useGame } from "../console-data.ts";
import { MapPicker } from "../planning/map-picker.tsx";
import { CLOCK, GameChoice, GameFields, gameTermsOf, termsFor } from "../planning/terms.tsx";
import { Backup } from "./backup.tsx";

const SHOWN = [
  ...CLOCK,
  ...([
    "title",
    "game",
    "delayRounds",
    "options",
    "map",
    "budgetFactor",
    "quotaMb",
    "pythonInJail",
    "noShow",
    "noShowMs",
  ] as const),
];

const shownOf = (event: EventView) => JSON.stringify(SHOWN.map((name) => event[name]));

export function Settings(data: ConsoleData) {
  const [opening, setOpening] = useState({ event: data.event, isSaved: false, count: 0 });
  const reopen = (event: EventView, isSaved: boolean) => setOpening({ event, isSaved, count: opening.count + 1 });
  return <Form key={opening.count} {...{ data, reopen }} event={opening.event} isSaved={opening.isSaved} />;
}

type FormProps = {
  data: ConsoleData;
  event: EventView;
  isSaved: boolean;
  reopen(event: EventView, isSaved: boolean): void;
};

/** It shows `event`, and sends only what was changed in it. Until it is edited, it follows changes made elsewhere. */
function Form({ data, event, isSaved, reopen }: FormProps) {
  const { current: eventMaps } = useRef(event.map ? [{ name: event.map }] : []);
  const { game, maps, choice, picker } = useGame({ ...data, event }, eventMaps);
  const [isEdited, setEdited] = useState(false);
  const { busy, error, submit } = useAction();
  const isUnsaved = isEdited || maps !== eventMaps;
  const latest = shownOf(data.event);
  const heard = useRef(latest);
  useEffect(() => {
    // Just after a save, the form is ahead of what the page has heard.
    if (latest !== heard.current && latest !== shownOf(event) && !isUnsaved) reopen(data.event, false);
    heard.current = latest;
  }, [latest]);

  async function save(form: FormData) {
    const wanted = {
      ...Object.fromEntries(CLOCK.map((name) => [name, null])),
      ...gameTermsOf(form, game),
      ...numbersOf(form, "delayRounds", "budgetFactor", "quotaMb"),
      ...{ title: textOf(form, "title") ?? "", game: game.name, noShow: form.get("noShow") },
      pythonInJail: form.get("python") === "jail",
      noShowMs: Math.round(1000 * Number(form.get("noShowSeconds"))),
    };
    const isChanged = ([name, value]: [string, unknown]) =>
      game.name !== event.game || JSON.stringify(value) !== JSON.stringify(event[name as keyof EventView]);
    const changes = Object.fromEntries(Object.entries(wanted).filter(isChanged));
    reopen(await patch<EventView>("event", { ...changes, ...(maps !== eventMaps && { map: maps[0] ?? null }) }), true);
  }

  return (
    <form class="with-aside" onInput={() => setEdited(true)} onSubmit={submit(save)}>
      <div class="sections">
        <Fields legend="The event">
          <TextField
            name="title"
            label="Title"
            hint="Shown on the projector."
            initial={event.title}
            required
            maxLength={80}
          />
          <GameChoice {...choice} />
          <NumberField
            name="delayRounds"
            label="Audience delay (rounds)"
            hint="Where a game has secrets."
            min={1}
            initial={event.delayRounds}
            required
          />
        </Fields>
        <Fields key={game.name} legend={`Clock and map for ${game.title}`}>
          <GameFields game={game} initial={termsFor(game, event)} />
          <MapPicker {...picker} />
          {maps.length > 0 && <small class="wide">All play on the event's map, so it is no secret.</small>}
        </Fields>
        <Fields legend="Hand-ins">
          <NumberField
            name="budgetFactor"
            label="Budget factor"
            hint="Counted bots get this many times the usual budget, from 0.1 to 10."
            min={0.1}
            max={10}
            step="any"
            initial={event.budgetFactor}
            required
          />
          <NumberField
            name="quotaMb"
            label="Room for each entrant (MB)"
            hint="For the files of all their versions."
            min={1}
            initial={event.quotaMb}
            required
          />
          <PythonChoice {...event} />
        </Fields>
        <Fields legend="No-shows">
          <ChoiceField
            name="noShow"
            label="A bot that does not come"
            initial={event.noShow}
            choices={[
              ["forfeit", "Forfeits the match"],
              ["play", "Idles until it joins"],
              ["wait", "Is waited for"],
            ]}
          />
          <NumberField
            name="noShowSeconds"
            label="After (seconds)"
            max={3600}
            step="any"
            initial={event.noShowMs / 1000}
            required
          />
        </Fields>
        <Backup />
      </div>
      <aside class="panel stack">
        <p class="quiet">
          Changes count for matches and tournaments that start from now on. An empty field leaves it to the game.
        </p>
        <Notice>{error}</Notice>
        <button type="submit" class="primary" disabled={busy}>
          Save the settings
        </button>
        <p role="status">{isUnsaved ? "Your changes do not count yet." : isSaved && "Saved."}</p>
      </aside>
    </form>
  );
}

function PythonChoice({ jail, pythonInJail }: EventView) {
  const choices: [string, string][] = [["counted", "Counted"]];
  if (jail.python || pythonInJail) choices.push(["jail", "In the jail"]);
  const hint = jail.python
    ? "The jail has this machine's packages, and its limit is the clock."
    : "This server has no jail for Python. It needs --jail.";
  return (
    <ChoiceField
      name="python"
      label="New Python hand-ins run"
      initial={pythonInJail ? "jail" : "counted"}
      {...{ choices, hint }}
    />
  );
}
