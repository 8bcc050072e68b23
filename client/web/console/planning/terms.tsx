import { InputError } from "../../../../shared/errors.ts";
import type { EventView, GameView, OptionView } from "../../../../shared/event/views.ts";
import { parseJson } from "../../../../shared/json.ts";
import { capitalised } from "../../../../shared/words.ts";
import { ChoiceField, NumberField, numbersOf, TextField, textOf } from "../../ui/forms/fields.tsx";

export const CLOCK = ["rounds", "deadlineMs", "bankMs", "tickMs"] as const;

type GameTerms = Partial<Pick<EventView, (typeof CLOCK)[number] | "options">>;

/** The event's settings are for its own game alone. */
export const termsFor = (game: GameView, event: EventView): GameTerms & { map?: string | null } =>
  game.name === event.game ? event : {};

const optionsOf = (game: GameView) => Object.entries(game.optionSchemas).filter(([name]) => name !== "rounds");

const isNumeric = ({ type }: OptionView) => type === "integer" || type === "number";

/** A game's clock and options. A field that is left empty takes its value from `fallback`, and then from the game. */
export function GameFields({
  game,
  initial = {},
  fallback = {},
  isPaced = true,
}: {
  game: GameView;
  initial?: GameTerms;
  fallback?: GameTerms;
  /** `false` for matches that nobody watches. */
  isPaced?: boolean;
}) {
  const own = { ...game.clock, rounds: game.options.rounds ?? "the game decides" };
  const field = (name: (typeof CLOCK)[number]) => ({
    name,
    initial: initial[name],
    blank: fallback[name] ?? own[name],
  });
  return (
    <>
      <NumberField label="Rounds" min={1} hint="The most in a match." {...field("rounds")} />
      <NumberField label="Deadline (ms)" min={1} hint="For each turn." {...field("deadlineMs")} />
      <NumberField label="Time bank (ms)" hint="Spare time for a whole match." {...field("bankMs")} />
      {isPaced && <NumberField label="Pace (ms a round)" hint="0 is as fast as bots answer." {...field("tickMs")} />}
      {optionsOf(game).map(([name, schema]) => (
        <OptionField
          key={name}
          {...{ name, schema }}
          initial={initial.options?.[name]}
          blank={fallback.options?.[name] ?? schema.default}
        />
      ))}
    </>
  );
}

function OptionField({
  name,
  schema,
  initial,
  blank,
}: {
  name: string;
  schema: OptionView;
  initial: unknown;
  blank: unknown;
}) {
  const common = { name: `option ${name}`, label: capitalised(name) };
  if (isNumeric(schema)) {
    const { minimum: min = Number.MIN_SAFE_INTEGER, maximum: max, type } = schema;
    return (
      <NumberField
        {...common}
        {...{ min, max, blank }}
        initial={initial as number}
        step={type === "integer" ? 1 : "any"}
      />
    );
  }
  const values = schema.enum ?? (schema.type === "boolean" ? [true, false] : undefined);
  const written = (value: unknown) =>
    value === undefined ? "" : typeof value === "string" ? value : JSON.stringify(value);
  if (!values) return <TextField {...common} initial={written(initial)} placeholder={written(blank)} />;
  const choices = values.map((value): [string, string] => [written(value), written(value)]);
  return (
    <ChoiceField {...common} initial={written(initial)} choices={[["", `As usual: ${written(blank)}`], ...choices]} />
  );
}

export function gameTermsOf(form: FormData, game: GameView): GameTerms {
  const options = optionsOf(game).flatMap(([name, schema]) => {
    const text = textOf(form, `option ${name}`);
    if (text === undefined) return [];
    const value = schema.type === "string" ? text : isNumeric(schema) ? Number(text) : parseJson(text);
    if (value === undefined) throw new InputError(`"${capitalised(name)}" must be JSON, such as [1, 2] or "text".`);
    return [[name, value]];
  });
  return { ...numbersOf(form, ...CLOCK), options: Object.fromEntries(options) };
}

/** What is seldom changed for a match or a tournament. */
export const AdvancedFields = ({ event }: { event: EventView }) => (
  <details class="wide">
    <summary>Audience, seed and allowances</summary>
    <div class="fields">
      <ChoiceField
        name="audience"
        label="Audience"
        choices={[
          ["", "As usual"],
          ["live", "Everyone, live"],
          ["delayed", "Everyone, delayed"],
          ["screen", "The projector first"],
        ]}
      />
      <NumberField name="delayRounds" label="Delay (rounds)" min={1} blank={event.delayRounds} />
      <TextField name="seed" label="Seed" placeholder="secret and random" maxLength={200} />
      <NumberField name="startupMs" label="Start-up (ms)" hint="On top, for the first turn." />
      <NumberField name="graceMs" label="Grace (ms)" hint="To come back after a drop." />
      <NumberField name="lagCapMs" label="Lag allowed for (ms)" hint="The most of a round trip." />
    </div>
  </details>
);

export const termsOf = (form: FormData, game: GameView) => ({
  game: game.name,
  ...gameTermsOf(form, game),
  ...numbersOf(form, "delayRounds", "startupMs", "graceMs", "lagCapMs"),
  audience: textOf(form, "audience"),
  seed: textOf(form, "seed"),
});

export const GameChoice = ({
  games,
  game,
  onChoose,
}: {
  games: GameView[];
  game: GameView;
  onChoose(game: GameView): void;
}) => (
  <ChoiceField
    name="game"
    label="Game"
    initial={game.name}
    choices={games.map(({ name, title }) => [name, title])}
    onChoose={(name) => onChoose(games.find((other) => other.name === name)!)}
  />
);
