import type { EventMapView } from "../../../shared/event/maps.ts";
import type { MapRecord } from "../../store/maps.ts";
import type { Caller } from "../access/authenticator.ts";
import { findMap } from "../maps.ts";
import type { Parts } from "../parts.ts";

const seesSecrets = ({ role }: Caller) => role === "organiser";

const viewOf = ({ settings }: Parts, map: MapRecord): EventMapView => ({ ...map, isEventsOwn: settings.hasMap(map) });

export function maps(parts: Parts, caller: Caller): EventMapView[] {
  const known = parts.store.maps.list().filter((map) => map.public || seesSecrets(caller));
  return known.map((map) => viewOf(parts, map));
}

export function map(parts: Parts, caller: Caller, id: string): EventMapView & { text: string } {
  const found = findMap(parts, id, seesSecrets(caller));
  return { ...viewOf(parts, found), text: parts.store.maps.textOf(found) };
}
