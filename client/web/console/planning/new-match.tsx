import { useState } from "preact/hooks";
import { navigate } from "../../app/address.ts";
import { post } from "../../app/api.ts";
import { useAction } from "../../app/use-action.ts";
import { Fields } from "../../ui/forms/fields.tsx";
import { Notice } from "../../ui/notice.tsx";
import { type ConsoleData, useGame } from "../console-data.ts";
import { MapPicker } from "./map-picker.tsx";
import { PlayerPicker } from "./player-picker.tsx";
import { AdvancedFields, GameChoice, GameFields, termsFor, termsOf } from "./terms.tsx";

export function NewMatch(data: ConsoleData) {
  const { event, entrants } = data;
  const { game, maps, choice, picker } = useGame(data);
  const [players, setPlayers] = useState<string[]>([]);
  const { busy, error, submit } = useAction();
  const fallback = termsFor(game, event);
  const { min, max } = game.seats;
  async function start(form: FormData) {
    await post("matches", { ...termsOf(form, game), players, map: maps[0] });
    navigate("/console");
  }
  return (
    <form class="with-aside" onSubmit={submit(start)}>
      <div class="sections">
        <Fields legend="Who plays">
          <GameChoice {...choice} />
          <PlayerPicker {...{ game, entrants }} chosen={players} onChange={setPlayers} />
        </Fields>
        <Fields key={game.name} legend="Clock and map">
          <GameFields game={game} fallback={fallback} />
          <MapPicker {...picker} fallback={fallback.map ?? null} />
          <AdvancedFields event={event} />
        </Fields>
      </div>
      <aside class="panel stack">
        <h2>The match</h2>
        <p>
          {game.title} takes {min === max ? min : `${min} to ${max}`} bots, and {players.length}{" "}
          {players.length === 1 ? "is" : "are"} chosen.
        </p>
        <p class="quiet">It starts at once. A lesser match that one of its bots is in is called off.</p>
        <Notice>{error}</Notice>
        <button type="submit" class="primary" disabled={busy}>
          Start the match
        </button>
      </aside>
    </form>
  );
}
