import { useState } from "preact/hooks";
import type { EventMapView } from "../../../../shared/event/maps.ts";
import { formatMoment } from "../../../../shared/event/moment.ts";
import { useAction } from "../../app/use-action.ts";
import { useApi } from "../../app/use-api.ts";
import { useLoaded } from "../../app/use-loaded.ts";
import { Dialog } from "../../ui/dialog.tsx";
import { FileButton } from "../../ui/forms/file-button.tsx";
import { Notice } from "../../ui/notice.tsx";
import { DraftStore, type MapDraft } from "../drafts/draft-store.ts";
import { blankSketch, openEventMap, UNTITLED } from "../drafts/first-sketch.ts";
import { Sketch } from "../drafts/sketch.ts";
import { openMapFile } from "../files.ts";
import { kitOf } from "../kits/index.ts";

type Props = { sketch: Sketch; onOpen(sketch: Sketch): void; onClose(): void };

export function OpenMapDialog({ sketch, onOpen, onClose }: Props) {
  const { store, easel } = sketch;
  const { error, run } = useAction();
  const [erasures, setErasures] = useState(0);
  const drawnByVisitors = async () => (await DraftStore.visitors.list()).filter(({ isTouched }) => isTouched);
  const { data: drafts = [] } = useLoaded(() => store.list(), [erasures]);
  const { data: strays = [] } = useLoaded(async () => (store === DraftStore.visitors ? [] : drawnByVisitors()), []);
  const eventMaps = (useApi<EventMapView[]>("maps").data ?? []).filter(({ game }) => kitOf(game));

  const open = (making: () => Promise<Sketch>) =>
    run(async () => {
      onOpen(await making());
      onClose();
    });
  async function adopt(draft: MapDraft) {
    await store.put(draft);
    await DraftStore.visitors.remove([draft]);
    return Sketch.resume(store, draft);
  }
  async function erase(draft: MapDraft) {
    await store.remove([draft]);
    setErasures((count) => count + 1);
    if (draft.id === sketch.draft.id) onOpen(await blankSketch(store, easel.kit));
  }
  const about = ({ game, at }: MapDraft) => `${game}, ${formatMoment(new Date(at).toISOString())}`;

  return (
    <Dialog title="Open a map" onClose={onClose}>
      <div class="row">
        <FileButton
          label="A map file…"
          onFiles={([file]) => file && open(async () => Sketch.begin(store, await openMapFile(file, easel.kit)))}
        />
        <p class="quiet spacer">You can also drop one on the editor.</p>
      </div>
      <Notice>{error}</Notice>
      <MapList
        title={
          store === DraftStore.visitors ? "Drafts, for anyone here who is not signed in" : "Your drafts in this browser"
        }
        rows={drafts.map((draft) => ({
          ...{ ...draft, about: about(draft) },
          open: () => open(async () => (draft.id === sketch.draft.id ? sketch : Sketch.resume(store, draft))),
          erase: () => run(() => erase(draft)),
        }))}
      />
      <MapList
        title="Drawn here while nobody was signed in"
        rows={strays.map((draft) => ({ ...draft, about: about(draft), open: () => open(() => adopt(draft)) }))}
      />
      <MapList
        title="The event's maps"
        rows={eventMaps.map((map) => ({
          ...{ ...map, about: `${map.game}, ${map.public ? "public" : "secret"}` },
          open: () => open(async () => Sketch.begin(store, await openEventMap(map.id))),
        }))}
      />
      <div class="row">
        <span class="spacer" />
        <button type="button" onClick={onClose}>
          Close
        </button>
      </div>
    </Dialog>
  );
}

type Row = { id: string; name: string; about: string; open(): void; erase?(): void };

/** Erasing takes a second press. */
function MapList({ title, rows }: { title: string; rows: Row[] }) {
  const [doomed, setDoomed] = useState<string>();
  if (rows.length === 0) return null;
  return (
    <section class="map-list" aria-label={title}>
      <h3>{title}</h3>
      {rows.map(({ id, name, about, open, erase }) => (
        <div key={id}>
          <button type="button" onClick={open}>
            <bdi>{name.trim() || UNTITLED}</bdi> <small class="quiet">{about}</small>
          </button>
          {erase && (
            <button type="button" class="danger" onClick={doomed === id ? erase : () => setDoomed(id)}>
              {doomed === id ? "Erase for good" : "Erase"}
            </button>
          )}
        </div>
      ))}
    </section>
  );
}
