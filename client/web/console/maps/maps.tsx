import { useState } from "preact/hooks";
import { messageOf } from "../../../../shared/errors.ts";
import type { EventMapView } from "../../../../shared/event/maps.ts";
import { MAP_LIMIT } from "../../../../shared/match/spec.ts";
import { counted } from "../../../../shared/words.ts";
import { post } from "../../app/api.ts";
import { useAction } from "../../app/use-action.ts";
import { useApi } from "../../app/use-api.ts";
import { canBeDrawn } from "../../map-editor/file-names.ts";
import { FileButton, nameOfFile, readText } from "../../ui/forms/file-button.tsx";
import { Notice } from "../../ui/notice.tsx";
import { type ConsoleData, useGame } from "../console-data.ts";
import { GameChoice } from "../planning/terms.tsx";
import { MapRow, type Warned } from "./map-row.tsx";

/** The maps that have been added to the event, with the chosen game's first. */
export function Maps(data: ConsoleData) {
  const { game, choice } = useGame({ ...data, games: data.games.filter(({ takesMaps }) => takesMaps) });
  const { data: maps, refetch } = useApi<EventMapView[]>("maps");
  const [report, setReport] = useState<{ added: number; warnings: string[]; refusals: string[] }>();
  const { run } = useAction();

  /** One that is refused keeps no other out. */
  async function add(files: File[]) {
    const [warnings, refusals]: [string[], string[]] = [[], []];
    for (const file of files) {
      try {
        const map = { game: game.name, name: nameOfFile(file), text: await readText(file, MAP_LIMIT) };
        warnings.push(...((await post<Warned>("maps", map)).warnings ?? []));
      } catch (error) {
        refusals.push(messageOf(error));
      }
    }
    setReport({ added: files.length - refusals.length, warnings, refusals });
    refetch();
  }
  function onChanged({ warnings = [] }: Warned) {
    setReport({ added: 0, warnings, refusals: [] });
    refetch();
  }

  return (
    <div class="stack">
      <section class="panel stack" aria-label="Add maps">
        <div class="row add-maps">
          <GameChoice {...choice} />
          <FileButton label="Add map files…" multiple onFiles={(files) => run(() => add(files))} />
          {canBeDrawn(game.name) && (
            <a class="button" href={`#/maps?game=${game.name}`}>
              Draw a map
            </a>
          )}
        </div>
        <p class="quiet">
          These can be chosen for the event, a match, a tournament or a grading. Each is secret until it is played,
          unless you make it public: anyone may then open it, and choose it for a challenge.
        </p>
        {!!report?.added && <p role="status">Added {counted(report.added, "map")}.</p>}
        {report?.refusals.map((refusal, at) => (
          <Notice key={at}>{refusal}</Notice>
        ))}
        {report?.warnings.map((warning) => (
          <p key={warning} class="callout" data-tone="warning" role="status">
            {warning}
          </p>
        ))}
      </section>
      {maps?.length === 0 && <p class="empty">No map has been added.</p>}
      {!!maps?.length && (
        <ul class="panel event-maps" aria-label="The event's maps">
          {maps
            .toSorted((a, b) => +(b.game === game.name) - +(a.game === game.name))
            .map((map) => (
              <MapRow key={map.id} map={map} onChanged={onChanged} />
            ))}
        </ul>
      )}
    </div>
  );
}
