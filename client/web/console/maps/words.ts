import type { EventMapView } from "../../../../shared/event/maps.ts";

export const replacementWords = ({ isEventsOwn }: EventMapView) =>
  "Matches, tournaments and gradings that have chosen it keep it as it was." +
  (isEventsOwn ? " It is the event's own map, so new matches on the ladder get the new one." : "");
