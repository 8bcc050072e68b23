import { Refusal } from "../../../shared/errors.ts";
import { EVENT_MAP_LIMIT, type MapChanges, type NewMapRequest } from "../../../shared/event/maps.ts";
import { callGame } from "../../../shared/games/failure.ts";
import { quote } from "../../../shared/input.ts";
import { openMap } from "../../../shared/match/spec.ts";
import { cleanName, nameKey } from "../../../shared/names.ts";
import { momentOf } from "../../match/referee/time.ts";
import { newId } from "../../secrets.ts";
import type { MapRecord } from "../../store/maps.ts";
import { findMap, namedMapsOf } from "../maps.ts";
import type { Parts } from "../parts.ts";

/** Gives the map's id. */
export function addMap(parts: Parts, { text, ...request }: NewMapRequest): string {
  if (parts.store.maps.list().length >= EVENT_MAP_LIMIT) {
    throw new Refusal("too-many", `An event keeps ${EVENT_MAP_LIMIT} maps: remove one first.`);
  }
  const map = { ...request, id: newId(), name: cleanName(request.name), at: momentOf(parts.time) };
  checkName(parts, map);
  checkText(parts, map, text);
  parts.store.maps.save(map, text);
  return map.id;
}

/** If it is the event's own, new matches get the new name and text. */
export function changeMap(parts: Parts, id: string, changes: MapChanges): void {
  const { store, settings, time } = parts;
  const was = findMap(parts, id);
  const map = { ...was, name: cleanName(changes.name ?? was.name), public: changes.public ?? was.public };
  if (changes.name !== undefined) checkName(parts, map);
  if (changes.text !== undefined) {
    checkText(parts, map, changes.text);
    map.at = momentOf(time);
  }
  const isEventsOwn = settings.hasMap(was);
  store.maps.save(map, changes.text ?? store.maps.textOf(was));
  if (isEventsOwn) settings.update({ map: map.name });
}

export function removeMap(parts: Parts, id: string): void {
  const map = findMap(parts, id);
  if (parts.settings.hasMap(map)) {
    throw new Refusal("not-now", `${quote(map.name)} is the event's map, so choose another in the settings first.`);
  }
  parts.store.maps.remove(map);
}

function checkName(parts: Parts, { id, game, name }: MapRecord): void {
  if (namedMapsOf(parts, game).some((named) => nameKey(named) === nameKey(name))) {
    throw new Refusal("name-taken", `${game} comes with a map named ${quote(name)}, so give this one another name.`);
  }
  const namesake = parts.store.maps.named(game, name);
  if (namesake && namesake.id !== id) {
    throw new Refusal("name-taken", `The event already has a map named ${quote(namesake.name)} for ${game}.`);
  }
}

function checkText({ catalog }: Parts, { game, name }: MapRecord, text: string): void {
  const rules = catalog.game(game);
  callGame("maps", () => openMap(rules, { name, text }, ""));
}
