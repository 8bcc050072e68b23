import type { ComponentProps } from "preact";
import { useRef, useState } from "preact/hooks";
import type { EntrantView } from "../../../../shared/event/views.ts";
import {
  FORMATS,
  type FormatName,
  type FormatSetting,
  TRAITS,
  usualBestOf,
  usualName,
} from "../../../../shared/tournament/formats/traits.ts";
import { navigate } from "../../app/address.ts";
import { post } from "../../app/api.ts";
import { useNews } from "../../app/news.ts";
import { useAction } from "../../app/use-action.ts";
import { serverClock } from "../../due/countdown.tsx";
import { CheckField, ChoiceField, Fields, NumberField, numbersOf, TextField, textOf } from "../../ui/forms/fields.tsx";
import { Notice } from "../../ui/notice.tsx";
import { type ConsoleData, useGame } from "../console-data.ts";
import { MomentField, momentOf } from "../moment-field.tsx";
import { MapPicker } from "./map-picker.tsx";
import { Plan, usePlan } from "./plan.tsx";
import { PlayerPicker } from "./player-picker.tsx";
import { AdvancedFields, GameChoice, GameFields, termsFor, termsOf } from "./terms.tsx";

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
  const [isTimed, setTimed] = useState(false);
  const [wantedSeeding, setSeeding] = useState("");
  const [chosen, setChosen] = useState<string[]>();
  const [edits, setEdits] = useState(0);
  const element = useRef<HTMLFormElement>(null);
  const { busy, error, submit } = useAction();
  const { summary, settings } = TRAITS[format];
  const fallback = termsFor(game, event);
  const upcoming = useNews().news?.upcoming ?? [];
  // One that starts later can wait for the standings of one that has not ended.
  const earlier = isTimed
    ? [...upcoming, ...tournaments.filter(({ status }) => status !== "cancelled")]
    : tournaments.filter(({ status }) => status === "finished");
  const seedings: [string, string][] = [
    ["", "Drawn by lot"],
    ["ladder", "From the ladder"],
    ...earlier.map(({ id, name }): [string, string] => [id, `From ${name}`]),
    ["listed", "In the order I choose"],
  ];
  const seeding = seedings.some(([value]) => value === wantedSeeding) ? wantedSeeding : "";
  const everyone = isTimed ? "All with a hand-in" : "Everyone with a bot";
  const isDueAhead = Date.parse(event.dueAt ?? "") > (serverClock.now() ?? 0);

  const requestOf = (form: FormData) => ({
    ...termsOf(form, game),
    ...numbersOf(form, "top", ...settings),
    ...{ format, name: textOf(form, "name"), seeding: seeding || undefined, entrants: chosen },
    ...{ waitForGo: form.has("waitForGo"), oneByOne: form.has("oneByOne"), maps: maps.length > 0 ? maps : undefined },
    startAt: momentOf(form, "startAt"),
  });
  const hasBot = ({ bots }: EntrantView) => bots.some((bot) => bot.game === game.name);
  const field = entrants.flatMap((one) => (hasBot(one) ? one.name : [])).join("\n");
  function readForm() {
    const request = requestOf(new FormData(element.current!));
    if (isTimed && !request.startAt) throw new Error('Fill in "Starts at".');
    return request;
  }
  const { plan, refusal } = usePlan(readForm, [edits, chosen, maps, field, JSON.stringify(fallback)]);
  // Whoever was not chosen, or did not make the cut, is left out on purpose.
  const botless = chosen || isTimed ? [] : entrants.filter((one) => !hasBot(one) && !plan?.entrants.includes(one.name));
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
        <Fields legend="Start">
          <ChoiceField
            name="start"
            label="It starts"
            hint={
              isTimed
                ? "With the hand-ins that count then. Connected bots do not play."
                : "With each entrant's present bot, whatever the due date."
            }
            choices={[
              ["now", "Now"],
              ["later", "At a time"],
            ]}
            onChoose={(start) => setTimed(start === "later")}
          />
          {isTimed && <MomentField name="startAt" label="Starts at" initial={isDueAhead ? event.dueAt : null} />}
        </Fields>
        <Fields legend="Entrants">
          <ChoiceField
            name="who"
            label="Who plays"
            choices={[
              ["all", earlier.some(({ id }) => id === seeding) ? "All from that tournament" : everyone],
              ["chosen", "Those I choose"],
            ]}
            onChoose={(who) => setChosen(who === "all" ? undefined : [])}
          />
          <ChoiceField
            key={isTimed}
            name="seeding"
            label="Seeding"
            initial={seeding}
            choices={seedings}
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
        {plan && isTimed && <p class="quiet">If all who may play hand in:</p>}
        {plan && <Plan plan={plan} format={format} botless={botless.map(({ name }) => name)} />}
        <Notice>{refusal ?? error}</Notice>
        <button type="submit" class="primary" disabled={busy || !plan}>
          {isTimed ? "Schedule the tournament" : "Start the tournament"}
        </button>
      </aside>
    </form>
  );
}
