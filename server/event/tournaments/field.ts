import { InputError, Refusal } from "../../../shared/errors.ts";
import type { NewTournamentRequest } from "../../../shared/event/requests.ts";
import { quote } from "../../../shared/input.ts";
import { nameKey } from "../../../shared/names.ts";
import type { Entrant } from "../../store/entrants.ts";
import type { Player } from "../../store/match-record.ts";
import type { Store } from "../../store/store.ts";
import type { UpcomingRecord } from "../../store/upcoming.ts";
import type { DueDates } from "../hand-ins/due-dates.ts";
import { ladderOf, type Ratings } from "../ladder/ratings.ts";
import type { Tempos } from "../ladder/tempos.ts";
import type { Players } from "../players.ts";
import type { Settings } from "../settings.ts";
import type { Tournaments } from "./tournaments.ts";

// Who plays in a tournament, best first where there is a seeding.

export type FieldParts = {
  store: Store;
  settings: Settings;
  dueDates: DueDates;
  players: Players;
  tournaments: Tournaments;
  ratings: Ratings;
  tempos: Tempos;
};

type Choice = Pick<NewTournamentRequest, "game" | "entrants" | "seeding" | "top">;

/** For one that starts at once: each plays with the bot that it has now. */
export function fieldOf(parts: FieldParts, choice: Choice): Player[] {
  const { store, players, settings } = parts;
  const entered = store.entrants.list().filter((one) => players.gamesOf(one, settings.now.game).includes(choice.game));
  return candidatesOf(parts, choice, entered).slice(0, choice.top);
}

/** For one that was set for a time: each plays with its hand-in as of that moment, or is left out. */
export function handedInFieldOf(parts: FieldParts, record: UpcomingRecord, asOf: string) {
  const { store, dueDates } = parts;
  const field = { players: [] as Player[], leftOut: [] as Player[] };
  for (const player of candidatesOf(parts, choiceOf(parts, record), store.entrants.list())) {
    if (field.players.length === record.top) break;
    if (player.kind === "house" || player.kind === "hosted") field.players.push(player);
    else {
      const handIn = dueDates.handInOf(store.entrants.get(player.entrant), record.game, asOf);
      if (handIn) field.players.push({ kind: "submitted", entrant: player.entrant, submission: handIn.id });
      else field.leftOut.push(player);
    }
  }
  return field;
}

/** All who may play in it, if they hand in. Their order is not known yet. */
export function expectedIn(parts: FieldParts, record: UpcomingRecord): string[] {
  const { store, players, tournaments } = parts;
  const choice = choiceOf(parts, record);
  const { entrants, seeding = "" } = choice;
  checkChoice(choice);
  const [begun, upcoming] = [tournaments.get(seeding), store.upcoming.get(seeding)];
  if (begun?.status === "cancelled") throw noStandings(begun.record.name);
  if (!begun && !upcoming && !isOwnOrder(choice.seeding) && seeding !== "ladder") throw noSuchSeeding(seeding);
  if (entrants) return entrants;
  if (begun) return players.namesOf(begun.record.players.filter((player) => !players.isRemoved(player)));
  return upcoming ? expectedIn(parts, upcoming).slice(0, upcoming.top) : store.entrants.list().map(({ name }) => name);
}

function choiceOf({ store, players }: FieldParts, { game, chosen, seeding, top }: UpcomingRecord): Choice {
  const entrants = chosen?.flatMap((one) => {
    if (typeof one === "string") return players.houseName(one);
    const { name, removed } = store.entrants.get(one);
    return removed ? [] : name;
  });
  return { game, entrants, seeding, top };
}

function checkChoice({ entrants, seeding, top }: Choice): void {
  if (top !== undefined && seeding === undefined) throw new InputError('"top" needs a "seeding" to take the top of.');
  if (seeding === "listed" && !entrants)
    throw new InputError("To seed in an order of your own, list the entrants who play.");
}

/** `everyone` are those who play unless the choice says otherwise. */
function candidatesOf(parts: FieldParts, choice: Choice, everyone: Entrant[]): Player[] {
  const { game, entrants, seeding } = choice;
  checkChoice(choice);
  const ranked = rankingOf(parts, seeding, game);
  const names = entrants ?? (seeding === undefined || seeding === "ladder" ? everyone.map(({ name }) => name) : ranked);
  const places = new Map(ranked.map((name, place) => [nameKey(name), place] as const).reverse());
  const placed = names.map((name) => ({ name, place: places.get(nameKey(name)) ?? ranked.length }));
  const ordered = placed.sort((a, b) => a.place - b.place).map(({ name }) => name);
  return parts.players.named(ordered, game);
}

function rankingOf(parts: FieldParts, seeding: string | undefined, game: string): string[] {
  const { players } = parts;
  if (isOwnOrder(seeding)) return [];
  if (seeding === "ladder" && parts.ratings.isMending(game)) {
    throw new Refusal("not-now", "The ladder is being rated again after a ruling: try again in a few seconds.");
  }
  if (seeding === "ladder") return ladderOf(parts, game).map(({ name }) => name);
  const [earlier, upcoming] = [parts.tournaments.get(seeding), parts.store.upcoming.get(seeding)];
  if (!earlier) throw upcoming ? noStandings(upcoming.name) : noSuchSeeding(seeding);
  if (earlier.status !== "finished") throw noStandings(earlier.record.name);
  return earlier
    .playersOf(earlier.state.standings.map(({ entrant }) => entrant))
    .filter((player) => !players.isRemoved(player))
    .map((player) => (player.kind === "house" ? players.houseName(player.bot) : players.namesOf([player])[0]!));
}

const isOwnOrder = (seeding: string | undefined) => seeding === undefined || seeding === "listed";

const noStandings = (name: string) => new InputError(`${name} has no final standings to seed from.`);

const noSuchSeeding = (seeding: string) =>
  new InputError(`The seeding is "ladder", "listed" or a tournament's id, not ${quote(seeding)}.`);
