import { InputError, Refusal } from "../../shared/errors.ts";
import type { MapChoice } from "../../shared/match/spec.ts";
import { MB } from "../../shared/sizes.ts";
import type { Catalog } from "../games/catalog.ts";
import type { MapRecord } from "../store/maps.ts";
import type { Store } from "../store/store.ts";

// Whatever chooses one of the event's maps takes a copy of it, so nothing that is done to the map later reaches it.

type Parts = { store: Store; catalog: Catalog };

/** As much as one request could have brought as files. */
const CHOSEN_LIMIT = 8 * MB;

export const namedMapsOf = ({ catalog }: Parts, game: string) => Object.keys(catalog.game(game).maps?.named ?? {});

/** The same choices, but that the name of a map which was added to the event gets its text. */
export function withTexts(parts: Parts, game: string, choices: readonly MapChoice[]): MapChoice[] {
  const { maps } = parts.store;
  let length = 0;
  return choices.map((choice) => {
    const isComplete = choice.text !== undefined || namedMapsOf(parts, game).includes(choice.name);
    const added = isComplete ? undefined : maps.named(game, choice.name);
    if (!added) return choice;
    const text = maps.textOf(added);
    length += text.length;
    if (length > CHOSEN_LIMIT) throw new InputError("The chosen maps are over 8 MB together: choose fewer.");
    return { name: added.name, text };
  });
}

/** A secret one is answered for as one that is not there. */
export function findMap({ store }: Parts, id: string, seesSecrets = true): MapRecord {
  const map = store.maps.get(id);
  if (!map || !(map.public || seesSecrets)) throw new Refusal("not-found", "There is no such map.");
  return map;
}
