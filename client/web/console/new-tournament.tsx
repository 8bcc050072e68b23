import type { ComponentProps } from "preact";
import { useRef, useState } from "preact/hooks";
import {
  FORMATS,
  type FormatName,
  type FormatSetting,
  TRAITS,
  usualBestOf,
  usualName,
} from "../../../shared/tournament/formats/traits.ts";
import { navigate } from "../app/address.ts";
import { Notice } from "../ui/notice.tsx";
import { type ConsoleData, useGame } from "./console-data.ts";
import { CheckField, ChoiceField, Fields, NumberField, numbersOf, TextField, textOf } from "./fields.tsx";
import { MapPicker } from "./map-picker.tsx";
import { Plan, usePlan } from "./plan.tsx";
import { PlayerPicker } from "./player-picker.tsx";
import { AdvancedFields, GameChoice, GameFields, termsFor, termsOf } from "./terms.tsx";
import { post, useAction } from "./use-action.ts";

const settingFields = (
  format: FormatName,
): Record<FormatSetting, Omit<ComponentProps<typeof NumberField>, "name">> => ({
  bestOf: { label: "Best of", min: 1, max: 15, blank: usualBestOf(format) },
  playOffs: { label: "Play-offs", hint: "Extra matches after a draw.", max: 5, blank: 1 },
  advanceRatio: { label: "One goes on in", min: 2, max: 32, blank: 4 },
  swissRounds: { label: "Swiss rounds", min: 1, max: 30, blank: "until one is unbeaten" },
  survivalMaps: { label: "Maps each", min: 1, max: 30, blank: "those chosen, or 3" },
});

export function NewTournament(data: ConsoleData) {
  const { event, entrants, tournaments } = data;
  const { game, maps, choice, picker } = useGame(data);
  const [format, setFormat] = useState<FormatName>("single-elimination");
  const [seeding, setSeeding] = useState("");
  const [chosen, setChosen] = useState<string[]>();
  const [edits, setEdits] = useState(0);
  const element = useRef<HTMLFormElement>(null);
  const { busy, error, submit } = useAction();
  const { summary, settings } = TRAITS[format];
  const fallback = termsFor(game, event);
  const earlier = tournaments.filter(({ status }) => status === "finished");

  const requestOf = (form: FormData) => ({
    ...termsOf(form, game),
    ...numbersOf(form, "top", ...settings),
    ...{ format, name: textOf(form, "name"), seeding: seeding || undefined, entrants: chosen },
    ...{ waitForGo: form.has("waitForGo"), oneByOne: form.has("oneByOne"), maps: maps.length > 0 ? maps : undefined },
  });
  const field = entrants
    .flatMap(({ name, bots }) => (bots.some((bot) => bot.game === game.name) ? name : []))
    .join("\n");
  const { plan, refusal } = usePlan(() => requestOf(new FormData(element.current!)), [edits, chosen, maps, field]);
  async function start(form: FormData) {
    await post("tournaments", requestOf(form));
    navigate("/console");
  }

  return (
    <form
      ref={element}
      class="with-aside"
      onInput={() => setEdits(edits + 1)}
      onKeyDown={(key) => key.key === "Enter" && key.target instanceof HTMLInputElement && key.preventDefault()}
      onSubmit={submit(start)}
    >
      <div class="sections">
        <Fields legend="Format">
          <TextField name="name" label="Name" maxLength={80} placeholder={usualName(game.title, format)} />
          <GameChoice {...choice} />
          <ChoiceField
            name="format"
            label="Format"
            hint={summary}
            initial={format}
            choices={FORMATS.map((name) => [name, TRAITS[name].title])}
            onChoose={(name) => setFormat(name as FormatName)}
          />
          {settings.map((name) => (
            <NumberField key={name} name={name} {...settingFields(format)[name]} />
          ))}
          <div class="wide row">
            <CheckField name="waitForGo" label="Wait for my go" hint="before each stage" />
            <CheckField name="oneByOne" label="One match at a time" hint="for the projector" />
          </div>
        </Fields>
        <Fields legend="Entrants">
          <ChoiceField
            name="who"
            label="Who plays"
            choices={[
              ["all", earlier.some(({ id }) => id === seeding) ? "All from that tournament" : "Everyone with a bot"],
              ["chosen", "Those I choose"],
            ]}
            onChoose={(who) => setChosen(who === "all" ? undefined : [])}
          />
          <ChoiceField
            name="seeding"
            label="Seeding"
            choices={[
              ["", "Drawn by lot"],
              ["ladder", "From the ladder"],
              ...earlier.map(({ id, name }): [string, string] => [id, `From ${name}`]),
              ["listed", "In the order I choose"],
            ]}
            onChoose={setSeeding}
          />
          {seeding && <NumberField name="top" label="Only the top" min={2} blank="all" />}
          {chosen && <PlayerPicker {...{ game, entrants, chosen }} onChange={setChosen} />}
        </Fields>
        <Fields key={game.name} legend="Clock and maps">
          <GameFields game={game} fallback={fallback} />
          <MapPicker {...picker} many fallback={fallback.map ?? null} />
          <AdvancedFields event={event} />
        </Fields>
      </div>
      <aside class="panel stack" aria-label="The plan">
        <h2>The plan</h2>
        {plan && <Plan plan={plan} format={format} />}
        <Notice>{refusal ?? error}</Notice>
        <button type="submit" class="primary" disabled={busy || !plan}>
          Start the tournament
        </button>
      </aside>
    </form>
  );
}
