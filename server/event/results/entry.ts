import type { ResultFilter } from "../../../shared/event/results.ts";
import type { SeatBot } from "../../../shared/event/views.ts";
import type { SeatOutcome } from "../../../shared/ranks.ts";
import type { Player } from "../../store/match-record.ts";

// A finished match in brief, and how it went for one entrant.

/** `map` is a row's key. */
export type Setting = { game: string; isRated: boolean; map: string };

export type Seat = {
  /** These two are rows' keys. An entrant's outlasts a rename, and is not given to the next who has its name. */
  owner: string;
  version: string;
  /** The two together. */
  exactly: string;
  player: { entrant: number } | { house: string };
  bot: SeatBot;
  rank: number;
  hasForfeited: boolean;
};

/** `chosenSeed` is that of a challenge whose seed was chosen, and so may be played again. */
export type Entry = { number: number; setting: Setting; seats: Seat[]; chosenSeed?: string };

export const entrantKey = (entrant: number) => `entrant:${entrant}`;

const NAMED = "map:";
export const mapKey = (name: string) => NAMED + name;
export const mapNameOf = (key: string) => (key.startsWith(NAMED) ? key.slice(NAMED.length) : undefined);

export function seatOf(seated: Player, bot: SeatBot, rank: number, hasForfeited: boolean): Seat {
  const player: Seat["player"] = "entrant" in seated ? { entrant: seated.entrant } : { house: seated.bot };
  const owner = "entrant" in player ? entrantKey(player.entrant) : `house:${player.house}`;
  const version = `${bot.version ?? bot.kind}`;
  return { owner, version, exactly: `${owner}/${version}`, player, bot, rank, hasForfeited };
}

/** A bot that has no version is taken to be newer than any that has. */
export const newness = ({ version }: SeatBot) => version ?? Number.MAX_SAFE_INTEGER;

/** A match between two of an entrant's bots counts once, for the newer. */
function sidesOf({ seats }: Entry, owner: string): { own: Seat; rivals: Seat[] } {
  let at = -1;
  for (const [other, seat] of seats.entries()) {
    if (seat.owner === owner && (at < 0 || newness(seat.bot) > newness(seats[at]!.bot))) at = other;
  }
  return { own: seats[at]!, rivals: seats.toSpliced(at, 1) };
}

/** To win is to finish ahead of them all, and to draw is to be level with the best of them. */
export function outcomeOf(own: Seat, rivals: readonly Seat[]): SeatOutcome {
  if (own.hasForfeited || rivals.some(({ rank }) => rank < own.rank)) return "lost";
  return rivals.some(({ rank }) => rank === own.rank) ? "drawn" : "won";
}

export const pointsOf = (own: Seat, { rank }: Seat) => (own.hasForfeited ? 0 : (1 + Math.sign(rank - own.rank)) / 2);

/** Which parts of a filter a match meets, and the rivals against whom it is then judged. */
export function fitOf(entry: Entry, owner: string, { play, version, opponent, map }: ResultFilter) {
  const { own, rivals } = sidesOf(entry, owner);
  const chosen = opponent === undefined ? rivals : rivals.filter((rival) => rival.owner === opponent);
  return {
    own,
    rivals,
    chosen,
    // A match with no opponent can be neither won nor lost.
    play: rivals.length > 0 && (play === undefined || entry.setting.isRated === (play === "rated")),
    version: version === undefined || version === own.version,
    opponent: chosen.length > 0,
    map: map === undefined || map === entry.setting.map,
  };
}
