import { useState } from "preact/hooks";
import type { EntrantView, GameView, SubmissionView } from "../../../shared/event/views.ts";
import { api } from "../app/api.ts";
import { useNews } from "../app/news.ts";
import { useFetched } from "../app/use-api.ts";
import { isolated } from "../ui/format.ts";
import { houseNamesOf } from "../ui/house-names.ts";

type Props = { name: string; game: GameView; initial: string | undefined };

type Choice = { label: string; opponent: string; version?: number };

const jsonOf = ({ opponent, version }: Omit<Choice, "label">) => JSON.stringify({ opponent, version });

/** Its value is the JSON of the request's `opponent` and `version`. */
export function OpponentField({ name, game, initial }: Props) {
  const entrants = useNews().news?.entrants ?? [];
  const botOf = ({ bots }: EntrantView) => bots.find((bot) => bot.game === game.name);
  const playing = entrants.filter((one) => one.name === name).map(botOf)[0]?.version;
  const load = () => api<SubmissionView[]>(`me/${game.name}/versions`);
  const { data: versions = [] } = useFetched(`${game.name} ${playing}`, load, { live: false });
  const [chosen, setChosen] = useState(initial ?? jsonOf({ opponent: game.bots[0]! }));

  // Those who cannot play now stay in the list, so that a choice never changes under someone's hands.
  const rivalOf = (rival: EntrantView): Choice => {
    const lack = rival.challenges === false ? "takes no challenges" : botOf(rival)!.ready ? "" : "not connected";
    return { label: lack ? `${isolated(rival.name)} (${lack})` : rival.name, opponent: rival.name };
  };
  const groups: Record<string, Choice[]> = {
    "House bots": houseNamesOf(game, entrants).map((bot) => ({ label: bot, opponent: bot })),
    "My versions": versions.map(({ version }) => ({ label: `My version ${version}`, opponent: name, version })),
    Entrants: entrants
      .filter((one) => one.name !== name && botOf(one))
      .sort((a, b) => a.name.localeCompare(b.name))
      .map(rivalOf),
  };
  return (
    <div class="field">
      <label>
        <span>Opponent</span>
        <select name="opponent" required value={chosen} onInput={({ currentTarget }) => setChosen(currentTarget.value)}>
          {Object.entries(groups)
            .filter(([, choices]) => choices.length > 0)
            .map(([title, choices]) => (
              <optgroup key={title} label={title}>
                {choices.map((choice) => (
                  <option key={jsonOf(choice)} value={jsonOf(choice)}>
                    {choice.label}
                  </option>
                ))}
              </optgroup>
            ))}
        </select>
      </label>
    </div>
  );
}
