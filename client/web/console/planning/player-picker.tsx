import type { EntrantView, GameView } from "../../../../shared/event/views.ts";
import { useSearch } from "../../ui/forms/search.tsx";
import { houseNamesOf } from "../../ui/house-names.ts";
import { Status } from "../../ui/status.tsx";
import { Chips } from "./chips.tsx";

type Props = { game: GameView; entrants: EntrantView[]; chosen: string[]; onChange(chosen: string[]): void };

/** Chooses entrants, each once, and house bots, each as often as wanted. */
export function PlayerPicker({ game, entrants, chosen, onChange }: Props) {
  const search = useSearch();
  const taken = new Set(chosen);
  const left = entrants
    .filter(({ name }) => !taken.has(name) && search.finds(name))
    .map(({ name, bots }) => ({ name, isReady: bots.some((bot) => bot.game === game.name && bot.ready) }));
  const add = (added: { name: string }[]) => onChange([...chosen, ...added.map(({ name }) => name)]);
  return (
    <div class="field wide">
      <Chips label="Chosen players" names={chosen} onRemove={(at) => onChange(chosen.toSpliced(at, 1))} />
      <div class="row">
        {search.field}
        <button type="button" onClick={() => add(left.filter(({ isReady }) => isReady))}>
          Add all who are ready
        </button>
        <button type="button" onClick={() => add(left)}>
          Add all
        </button>
        <button type="button" disabled={chosen.length === 0} onClick={() => onChange([])}>
          Clear
        </button>
      </div>
      <div class="chips offered">
        {left.map(({ name, isReady }) => (
          <button key={name} type="button" onClick={() => add([{ name }])}>
            <Status tone={isReady ? "good" : "idle"}>
              <bdi>{name}</bdi>
            </Status>
            {!isReady && <span class="quiet">not ready</span>}
          </button>
        ))}
      </div>
      <div class="chips">
        <span class="quiet">House bots</span>
        {houseNamesOf(game, entrants).map((name) => (
          <button key={name} type="button" onClick={() => add([{ name }])}>
            {name}
          </button>
        ))}
      </div>
    </div>
  );
}
