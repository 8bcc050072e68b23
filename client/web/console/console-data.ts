import { useState } from "preact/hooks";
import type { ScreenView } from "../../../shared/event/screen.ts";
import type { EntrantView, EventView, GameView, HelpRow, TournamentSummary } from "../../../shared/event/views.ts";
import type { MapChoice } from "../../../shared/match/spec.ts";

/** What every tab of the console has to hand. */
export type ConsoleData = {
  event: EventView;
  games: GameView[];
  entrants: EntrantView[];
  tournaments: TournamentSummary[];
  help: HelpRow[];
  screen: ScreenView;
};

/** The game that a form is about, and the maps chosen for it. */
export function useGame({ games, event }: ConsoleData, initialMaps: MapChoice[] = []) {
  const [game, setGame] = useState(games.find(({ name }) => name === event.game) ?? games[0]!);
  const [maps, setMaps] = useState(initialMaps);
  function onChoose(chosen: GameView) {
    setGame(chosen);
    setMaps(chosen.name === event.game ? initialMaps : []);
  }
  return { game, maps, choice: { games, game, onChoose }, picker: { game, maps, onChange: setMaps } };
}
