import { isDeepStrictEqual } from "node:util";
import { messageOf } from "../../shared/errors.ts";
import { DEFAULT_SETTINGS, type EventSettings, eventSettingsSchema, type Terms } from "../../shared/event/requests.ts";
import { parseInput } from "../../shared/input.ts";
import { type MapChoice, mapWarnings } from "../../shared/match/spec.ts";
import type { Catalog } from "../games/catalog.ts";
import { assign } from "../store/cache.ts";
import type { MapRecord } from "../store/maps.ts";
import type { Store } from "../store/store.ts";
import { withTexts } from "./maps.ts";
import { checkPlayable, specOf, withoutBlanks } from "./terms.ts";

/** What a new game starts without, since they were chosen for another. */
const { rounds, deadlineMs, bankMs, tickMs, map, options } = DEFAULT_SETTINGS;
const GAME_DEFAULTS = { rounds, deadlineMs, bankMs, tickMs, map, options };

/** The event's settings, and the terms that they give to matches. */
export class Settings {
  now: EventSettings;
  readonly #store: Store;
  readonly #catalog: Catalog;

  constructor(store: Store, catalog: Catalog) {
    this.#store = store;
    this.#catalog = catalog;
    this.now = { ...DEFAULT_SETTINGS, ...store.setting("event", () => DEFAULT_SETTINGS) };
    if (!catalog.has(this.now.game)) {
      console.error(`The event's game cannot be ${this.now.game} until the server is started with its --plugin.`);
      this.now = { ...this.now, ...GAME_DEFAULTS, game: DEFAULT_SETTINGS.game };
    }
    try {
      if (this.now.map || this.now.rounds || Object.keys(this.now.options).length > 0) this.#check(this.now);
      for (const warning of mapWarnings(catalog.game(this.now.game), [this.now.map]))
        console.error(`Warning: ${warning}`);
    } catch (error) {
      console.error(
        `The event's rounds, map and options are left out, as ${this.now.game} now refuses them: ${messageOf(error)}`,
      );
      this.now = { ...this.now, rounds, map, options };
    }
  }

  /** Whether a change of game would lose anything. */
  get hasTerms(): boolean {
    return !isDeepStrictEqual(this.now, { ...this.now, ...GAME_DEFAULTS });
  }

  /** Whether the event's own map is a copy of this one, and not just a file of the same name. */
  hasMap(added: MapRecord): boolean {
    const map: MapChoice | null = this.now.map;
    return this.now.game === added.game && map?.name === added.name && map.text === this.#store.maps.textOf(added);
  }

  /** Throws an `InputError`, and changes nothing, unless a match could start under the new settings. */
  update(request: unknown): void {
    const changes = parseInput(eventSettingsSchema.partial(), request, "settings") as Partial<EventSettings>;
    const game = changes.game ?? this.now.game;
    if (changes.map) changes.map = this.#withText(game, changes.map);
    const isNewGame = game !== this.now.game;
    const next = { ...this.now, ...(isNewGame && GAME_DEFAULTS), ...changes };
    this.#check(next);
    assign<Settings>(this.#store.db, this, { now: next });
    // Terms that are left out for now stay stored, until others are chosen.
    const choosesTerms = Object.keys(changes).some((key) => key === "game" || key in GAME_DEFAULTS);
    this.#store.saveSetting("event", choosesTerms ? next : { ...this.#store.setting("event", () => next), ...changes });
  }

  /** `given`, with the rest from the event. */
  termsFor(game: string, given: Terms = {}): Terms {
    const event = termsOf(this.now, game);
    const map = given.map && this.#withText(game, given.map);
    return { ...event, ...withoutBlanks({ ...given, map }), options: { ...event.options, ...given.options } };
  }

  #withText(game: string, map: MapChoice): MapChoice {
    return withTexts({ store: this.#store, catalog: this.#catalog }, game, [map])[0]!;
  }

  #check(settings: EventSettings): void {
    const game = this.#catalog.game(settings.game);
    checkPlayable(game, specOf(game, termsOf(settings, settings.game), Array(game.seats.usual).fill("")));
  }
}

function termsOf(settings: EventSettings, game: string): Terms {
  const { rounds, deadlineMs, bankMs, tickMs, map, options, delayRounds, budgetFactor } = settings;
  return withoutBlanks({
    delayRounds,
    budgetFactor,
    ...(game === settings.game && { rounds, deadlineMs, bankMs, tickMs, map, options }),
  });
}
