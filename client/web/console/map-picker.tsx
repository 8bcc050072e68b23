import type { GameView } from "../../../shared/event/views.ts";
import { MAP_LIMIT, type MapChoice } from "../../../shared/match/spec.ts";
import { Notice } from "../ui/notice.tsx";
import { Chips } from "./chips.tsx";
import { FileButton, readText } from "./file-button.tsx";
import { useAction } from "./use-action.ts";

type Props = {
  game: GameView;
  maps: MapChoice[];
  /** Several, to be played in rotation. */
  many?: boolean;
  /** The map that counts if none is chosen. */
  fallback?: string | null;
  onChange(maps: MapChoice[]): void;
};

export function MapPicker({ game, maps, many = false, fallback, onChange }: Props) {
  const { error, run } = useAction();
  if (!game.takesMaps) return null;
  const add = (added: MapChoice[]) => onChange(many ? [...maps, ...added] : added);
  const read = async (file: File) => ({ name: file.name, text: await readText(file, MAP_LIMIT) });
  return (
    <div class="field wide">
      <span>{many ? "Maps, played in rotation" : "Map"}</span>
      <Chips
        label="Chosen maps"
        names={maps.map(({ name }) => name)}
        onRemove={(at) => onChange(maps.toSpliced(at, 1))}
      />
      <div class="chips">
        {game.maps.map((name) => (
          <button key={name} type="button" onClick={() => add([{ name }])}>
            {name}
          </button>
        ))}
        <FileButton
          label="A map file…"
          multiple={many}
          onFiles={(files) => run(async () => add(await Promise.all(files.map(read))))}
        />
      </div>
      {maps.length === 0 && (
        <small>With none, {fallback ? `it is the event's: ${fallback}` : "each match's seed makes its map"}.</small>
      )}
      <Notice>{error}</Notice>
    </div>
  );
}
