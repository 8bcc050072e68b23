import { within } from "../../../../shared/errors.ts";
import type { EventMapView } from "../../../../shared/event/maps.ts";
import type { EventView } from "../../../../shared/event/views.ts";
import { api } from "../../app/api.ts";
import type { Opened } from "../files.ts";
import { KITS, kitOf } from "../kits/index.ts";
import type { Kit } from "../kits/kit.ts";
import { DraftStore } from "./draft-store.ts";
import { Sketch } from "./sketch.ts";

/** The symmetry that a blank map is drawn with. */
export const USUAL_SYMMETRY = "half-turn";

export const UNTITLED = "untitled";

/** What the address asks for: one of the event's maps, or a draft, or else the newest draft of a game or a blank map. */
export async function firstSketch(query: URLSearchParams): Promise<Sketch> {
  const store = await DraftStore.mine();
  if (query.has("map")) return Sketch.begin(store, await openEventMap(query.get("map")!));
  const asked = kitOf(query.get("game"));
  const drafts = (await store.list()).filter(({ game }) => !asked || game === asked.game.name);
  const draft = drafts.find(({ id }) => id === query.get("draft")) ?? drafts[0];
  if (draft) return Sketch.resume(store, draft);
  return blankSketch(store, asked ?? kitOf((await api<EventView>("event")).game) ?? KITS[0]!);
}

export const blankSketch = (store: DraftStore, kit: Kit) =>
  Sketch.begin(store, { kit, name: UNTITLED, drawing: kit.blank(kit.usualSize) }, USUAL_SYMMETRY);

export async function openEventMap(id: string): Promise<Opened> {
  const { game, name, text } = await api<EventMapView & { text: string }>(`maps/${encodeURIComponent(id)}`);
  const kit = kitOf(game);
  if (!kit) throw new Error(`The editor cannot draw maps of ${game}.`);
  return { kit, name, drawing: within(name, () => kit.read(text)) };
}
