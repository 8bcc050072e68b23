import {
  type MapRow,
  NO_MAP,
  type OpponentRow,
  type ResultFilter,
  UNDISCLOSED_MAP,
  type VersionRow,
} from "../../../shared/event/results.ts";
import type { SeatOutcome } from "../../../shared/ranks.ts";
import { capitalised } from "../../../shared/words.ts";
import { queryOf } from "../app/address.ts";
import { botWords } from "../ui/match-words.ts";

/** All that the address says. With `list`, the page shows matches instead of figures. */
export type Choice = { [Part in keyof ResultFilter]?: string | undefined } & {
  game: string;
  list?: SeatOutcome | "all" | undefined;
  before?: string | undefined;
};

export const LISTS = { all: "All", won: "Won", drawn: "Drawn", lost: "Lost" } as const;

export function choiceOf(query: URLSearchParams, game: string): Choice {
  const [play, version, opponent, map, before] = ["play", "version", "opponent", "map", "before"].map(
    (name) => query.get(name) || undefined,
  );
  const list = (Object.keys(LISTS) as (keyof typeof LISTS)[]).find((one) => one === query.get("list"));
  return { game, play, version, opponent, map, list, before };
}

/** Any change leads to the first page of a list. */
export const linkTo = (choice: Choice, changes: Partial<Choice>) =>
  `#/results?${queryOf({ ...choice, before: undefined, ...changes })}`;

export const figuresPath = ({ game, list, before, ...filter }: Choice) => `me/${game}/results?${queryOf(filter)}`;

export const matchesPath = ({ game, list, ...filter }: Choice, limit: number) =>
  `me/${game}/results/matches?${queryOf({ ...filter, outcome: list !== "all" && list, limit })}`;

export const versionName = ({ bot }: VersionRow) => capitalised(botWords(bot));

const NOTES = { entrant: "", own: "", house: "house bot", removed: "removed" };

export const opponentName = ({ kind, name }: OpponentRow) => (kind === "own" ? "My earlier versions" : name);
export const opponentNote = ({ kind }: OpponentRow) => NOTES[kind];

const UNNAMED: Record<string, string> = { [NO_MAP]: "Made from the seed", [UNDISCLOSED_MAP]: "Sealed or not played" };

export const mapName = ({ key, name }: MapRow) => name ?? UNNAMED[key]!;
