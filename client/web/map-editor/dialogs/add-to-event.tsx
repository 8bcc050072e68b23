import { useState } from "preact/hooks";
import type { EventMapView } from "../../../../shared/event/maps.ts";
import { NAME_LIMIT, nameKey } from "../../../../shared/names.ts";
import { patch, post } from "../../app/api.ts";
import { useApi } from "../../app/use-api.ts";
import { replacementWords } from "../../console/maps/words.ts";
import { CheckField, Field } from "../../ui/forms/fields.tsx";
import { FormDialog } from "../../ui/forms/form-dialog.tsx";
import type { Sketch } from "../drafts/sketch.ts";
import { fileStemOf } from "../file-names.ts";

type Props = { sketch: Sketch; onAdded(map: EventMapView): void; onClose(): void };

/** Under the name of one of the event's maps, it replaces that. */
export function AddToEventDialog({ sketch, onAdded, onClose }: Props) {
  const { kit, drawing } = sketch.easel;
  const game = kit.game.name;
  const [name, setName] = useState(sketch.draft.name);
  const [choice, setChoice] = useState<boolean>();
  const { data: maps = [] } = useApi<EventMapView[]>("maps");
  const namesake = maps.find((map) => map.game === game && nameKey(map.name) === nameKey(name));
  const isPublic = choice ?? namesake?.public ?? false;
  async function add() {
    const map = { name, text: kit.write(drawing, fileStemOf(name)), public: isPublic };
    const added = await (namesake
      ? patch<EventMapView>(`maps/${namesake.id}`, map)
      : post<EventMapView>("maps", { ...map, game }));
    sketch.rename(added.name);
    onAdded(added);
  }
  return (
    <FormDialog
      title="Add to the event"
      action={{ verb: namesake ? "Replace it" : "Add it", run: add }}
      onClose={onClose}
    >
      <Field label="Name">
        <input
          type="text"
          dir="auto"
          required
          maxLength={NAME_LIMIT}
          value={name}
          onInput={({ currentTarget }) => setName(currentTarget.value)}
        />
      </Field>
      <CheckField
        label="Public"
        hint="Anyone may open it, and choose it for a challenge. Otherwise it is secret until it is played."
        checked={isPublic}
        onToggle={setChoice}
      />
      {namesake && <p>The event has a map of that name. {replacementWords(namesake)}</p>}
    </FormDialog>
  );
}
