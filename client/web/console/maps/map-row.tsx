import type { EventMapView } from "../../../../shared/event/maps.ts";
import { formatMoment } from "../../../../shared/event/moment.ts";
import { MAP_LIMIT } from "../../../../shared/match/spec.ts";
import { NAME_LIMIT } from "../../../../shared/names.ts";
import { api, patch } from "../../app/api.ts";
import { useAction } from "../../app/use-action.ts";
import { canBeDrawn, fileNameOf } from "../../map-editor/file-names.ts";
import { isolated } from "../../ui/format.ts";
import { TextField, textOf } from "../../ui/forms/fields.tsx";
import { FileButton, readText } from "../../ui/forms/file-button.tsx";
import { Notice } from "../../ui/notice.tsx";
import { save } from "../../ui/save.ts";
import { ask } from "../question.tsx";
import { replacementWords } from "./words.ts";

export type Warned = { warnings?: string[] };

export function MapRow({ map, onChanged }: { map: EventMapView; onChanged(answer: Warned): void }) {
  const { id, game, name, at, isEventsOwn } = map;
  const { error, run } = useAction();
  const path = `maps/${id}`;
  const change = (changes: object) => patch<Warned>(path, changes).then(onChanged);

  const publish = () =>
    ask({
      title: `Make ${isolated(name)} public?`,
      body: <p>Anyone may then open it, save it and choose it for a challenge. Those who have seen it will know it.</p>,
      action: { verb: "Make it public", run: () => change({ public: true }) },
    });
  const rename = () =>
    ask({
      title: `Rename ${isolated(name)}`,
      body: <TextField name="name" label="Name" initial={name} required maxLength={NAME_LIMIT} />,
      action: { verb: "Rename", run: (form) => change({ name: textOf(form, "name") ?? "" }) },
    });
  const replace = (file: File) =>
    ask({
      title: `Replace ${isolated(name)} with ${isolated(file.name)}?`,
      body: <p>{replacementWords(map)}</p>,
      action: { verb: "Replace it", run: async () => change({ text: await readText(file, MAP_LIMIT) }) },
    });
  const remove = () =>
    ask({
      title: `Remove ${isolated(name)}?`,
      body: <p>Matches, tournaments and gradings that have chosen it keep it. It cannot be chosen again.</p>,
      action: { verb: "Remove it", danger: true, run: () => api(path, { method: "DELETE" }).then(() => onChanged({})) },
    });
  const download = async () => save(new Blob([(await api<{ text: string }>(path)).text]), fileNameOf(game, name));

  return (
    <li class="row" aria-label={name}>
      <div class="spacer">
        <b>
          <bdi>{name}</bdi>
        </b>
        <small class="quiet">
          {game} · {isEventsOwn ? "the event's map, on which all play" : map.public ? "public" : "secret"} ·{" "}
          {formatMoment(at)}
        </small>
      </div>
      <button type="button" onClick={map.public ? () => run(() => change({ public: false })) : publish}>
        {map.public ? "Make secret" : "Make public"}
      </button>
      {canBeDrawn(game) && (
        <a class="button" href={`#/maps?map=${id}`}>
          Edit
        </a>
      )}
      <button type="button" onClick={() => run(download)}>
        Save
      </button>
      <button type="button" onClick={rename}>
        Rename
      </button>
      <FileButton label="Replace…" onFiles={([file]) => file && replace(file)} />
      <button type="button" class="danger" onClick={remove}>
        Remove
      </button>
      <Notice>{error}</Notice>
    </li>
  );
}
