import type { ChallengesView } from "../../../shared/event/challenges.ts";
import type { EntrantPageProps } from "../join/entrants-only.tsx";
import { ChoiceField, TextField, textOf } from "../ui/forms/fields.tsx";
import { Notice } from "../ui/notice.tsx";
import { AcceptSwitch } from "./accept-switch.tsx";
import { OpponentField } from "./opponent-field.tsx";
import { QuotaLeft } from "./quota-left.tsx";
import { startChallenge } from "./start.ts";
import { useRequest } from "./use-request.ts";

type Props = Omit<EntrantPageProps, "games"> & { view: ChallengesView };

/** By entrant and game, so that one who comes back from the match can play the same again. */
const lastChoices = new Map<string, Record<"opponent" | "map" | "seed", string | undefined>>();

export function ChallengeForm({ name, event, game, view }: Props) {
  const { busy, error, submit } = useRequest(game.name);
  const key = `${game.name} ${name}`;
  const last = lastChoices.get(key);

  function challenge(form: FormData) {
    const [opponent, map, seed] = [textOf(form, "opponent"), textOf(form, "map"), textOf(form, "seed")];
    lastChoices.set(key, { opponent, map, seed });
    return startChallenge(game.name, { ...JSON.parse(opponent!), map, seed });
  }

  const eventMap = event.game === game.name ? event.map : null;
  const maps = view.maps.filter((map) => map !== eventMap).map((map): [string, string] => [map, map]);
  return (
    <form class="panel stack" aria-label="Challenge" onSubmit={submit(challenge)}>
      <h2>Challenge</h2>
      <p class="quiet">
        {event.challenges
          ? "Play one match that counts for no rating and no boss. Neither side sees the other's code or log."
          : "The organiser has turned challenges and bosses off."}
      </p>
      <OpponentField name={name} game={game} initial={last?.opponent} />
      <div class="fields">
        {maps.length > 0 && (
          <ChoiceField
            name="map"
            label="Map"
            initial={last?.map}
            choices={[["", eventMap ? `The event's: ${eventMap}` : "Made from the seed"], ...maps]}
          />
        )}
        <TextField
          name="seed"
          label="Seed"
          hint="Any text. The same seed gives you the same world again."
          placeholder="A new one"
          initial={last?.seed ?? ""}
          maxLength={200}
        />
      </div>
      <Notice>{error}</Notice>
      <button type="submit" class="primary" disabled={busy || !event.challenges}>
        Challenge
      </button>
      {event.challenges && <QuotaLeft quota={view.quota} kind="challenges" />}
      <AcceptSwitch accepts={view.accepts} />
    </form>
  );
}
