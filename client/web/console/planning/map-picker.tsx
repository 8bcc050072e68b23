import type { EventMapView } from "../../../../shared/event/maps.ts";
import type { GameView } from "../../../../shared/event/views.ts";
import { MAP_LIMIT, type MapChoice } from "../../../../shared/match/spec.ts";
import { post } from "../../app/api.ts";
import { useAction } from "../../app/use-action.ts";
import { useApi } from "../../app/use-api.ts";
import { FileButton, readText } from "../../ui/forms/file-button.tsx";
import { Notice } from "../../ui/notice.tsx";
import { Chips } from "./chips.tsx";

type Props = {
  game: GameView;
  maps: MapChoice[];
  /** Several, to be played in rotation. */
  many?: boolean;
  /** The map that counts if none is chosen. */
  fallback?: string | null;
  onChange(maps: MapChoice[]): void;
};

const warningsOf = new WeakMap<MapChoice, string[]>();

async function readMap(game: GameView, file: File): Promise<MapChoice> {
  const map = { name: file.name, text: await readText(file, MAP_LIMIT) };
  const { warnings } = await post<{ warnings: string[] }>(`games/${game.name}/map-check`, map);
  warningsOf.set(map, warnings);
  return map;
}

export function MapPicker({ game, maps, many = false, fallback, onChange }: Props) {
  const { error, run } = useAction();
  const { data: eventMaps = [] } = useApi<EventMapView[]>("maps");
  if (!game.takesMaps) return null;
  const added = eventMaps.filter((map) => map.game === game.name);
  const add = (more: MapChoice[]) => onChange(many ? [...maps, ...more] : more);
  const read = (file: File) => readMap(game, file);
  const warnings = new Set(maps.flatMap((map) => warningsOf.get(map) ?? []));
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
        {added.map(({ id, name, ...map }) => (
          <button key={id} type="button" onClick={() => add([{ name }])}>
            <bdi>{name}</bdi>
            {!map.public && !map.isEventsOwn && <small class="quiet">secret</small>}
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
      {[...warnings].map((warning) => (
        <p key={warning} class="callout" data-tone="warning" role="status">
          {warning}
        </p>
      ))}
      <Notice>{error}</Notice>
    </div>
  );
}
