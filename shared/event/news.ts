import type { Shape } from "../protocol/shape.ts";
import type { PickableTournament } from "./picks.ts";
import type { UpcomingSummary } from "./upcoming.ts";
import type { EntrantView, EventView, MatchView, TournamentSummary } from "./views.ts";

/** How many waiting and finished matches the front page lists at first. The news has one more, if there is one. */
export const FRONT_PAGE = 12;

/** A match without what its tile never shows. `round` would make news of every match in play, at every change. */
export type ListedMatch = Omit<MatchView, "round" | "seedHash" | "pace" | "rulings">;

/** All that the front page lists, newest first. Nothing in it may be newer than `running`. */
export type Listings = Record<"running" | "queued" | "finished", ListedMatch[]> & {
  tournaments: TournamentSummary[];
  pickable: PickableTournament[];
};

/** What every open page is told of the event, as far as its role may know. It is plain JSON. */
export type News = Listings & {
  /** Differs after anything at all may have changed, and after a restart. */
  edition: string;
  event: EventView;
  upcoming: UpcomingSummary[];
  /** Only for entrants, who each find their own bots in it. */
  entrants: EntrantView[];
  /** Those of the shared answers that still hold. A page whose answer has another stamp asks again. */
  stamps: string[];
};

/** The answer to `POST /api/news`. The news comes with the seat, so that a page need not wait for its socket. */
export type NewsAdmission<Reservation> = { reservation: Reservation; state: NewsState };

/** A request with this header takes an answer that is as old as the latest news, and so may share it with others. */
export const SHARE_HEADER = "ringside-share";
/** Names a shared answer. */
export const STAMP_HEADER = "ringside-stamp";

/** A news room sends something at least this often, so that a browser can tell a quiet event from a dead socket. */
export const NEWS_BEAT_MS = 10_000;

const LISTS = ["running", "queued", "finished", "tournaments", "upcoming", "pickable", "entrants", "stamps"] as const;

type List = (typeof LISTS)[number];
type Item = { key: string; json: string };

/**
 * A news room's synced state. Each item of a list is JSON text, so a patch holds just the items that have changed.
 * `pages` is how many share the room, and `beat` changes when nothing else does.
 */
export type NewsState = Record<List, Item[]> & { edition: string; event: string; pages: number; beat: number };

const [text, int] = [{ kind: "string" }, { kind: "int" }] as const;
const items: Shape = { kind: "list", key: "key", item: { kind: "object", fields: { key: text, json: text } } };

const byList = <T>(make: (list: List) => T) =>
  Object.fromEntries(LISTS.map((list) => [list, make(list)])) as Record<List, T>;

export const NEWS_SHAPE: Shape = {
  kind: "object",
  fields: { ...byList(() => items), edition: text, event: text, pages: int, beat: int },
};

function itemOf(item: News[List][number]): Item {
  return { key: typeof item === "string" ? item : "id" in item ? item.id : item.name, json: JSON.stringify(item) };
}

export function stateOf(news: News, pages: number, beat: number): NewsState {
  const { edition, event } = news;
  return { ...byList((list) => news[list].map(itemOf)), edition, event: JSON.stringify(event), pages, beat };
}

export function newsOf(state: Omit<NewsState, "pages" | "beat">): News {
  const lists = byList((list) => state[list].map(({ json }) => JSON.parse(json)));
  return { ...lists, edition: state.edition, event: JSON.parse(state.event) };
}
