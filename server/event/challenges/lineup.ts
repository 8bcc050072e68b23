import { InputError, Refusal } from "../../../shared/errors.ts";
import { quote } from "../../../shared/input.ts";
import type { MapChoice } from "../../../shared/match/spec.ts";
import type { Catalog } from "../../games/catalog.ts";
import type { NewChallenge } from "../../store/challenges.ts";
import type { Entrant } from "../../store/entrants.ts";
import type { Player } from "../../store/match-record.ts";
import type { Store } from "../../store/store.ts";
import { namedMapsOf } from "../maps.ts";
import type { Players } from "../players.ts";
import type { Settings } from "../settings.ts";

// Who plays in a challenge, and where. Each function throws a sentence for what cannot be played.

type Parts = { store: Store; catalog: Catalog; settings: Settings; players: Players };

type Wanted = { opponent: string; version?: number | undefined };

/** It is a duel. A game that needs more seats gets its weakest house bot in the rest. */
export function lineupOf(
  parts: Parts,
  entrant: Entrant,
  name: string,
  { opponent, version }: Wanted,
): Pick<NewChallenge, "players" | "rival"> {
  const { store, catalog, settings, players } = parts;
  const { game, bots } = catalog.pack(name);
  if (!settings.now.challenges) throw new Refusal("not-now", "The organiser has turned challenges off.");
  if (game.seats.max < 2) throw new InputError(`${game.name} is played alone, so there is nobody to challenge.`);
  const fill = Array<string>(Math.max(0, game.seats.min - 2)).fill(players.houseName(Object.keys(bots)[0]!));
  const [named, ...rest] = players.named([opponent, ...fill], name) as [Player, ...Player[]];
  const other = "entrant" in named ? store.entrants.get(named.entrant) : undefined;
  if (version !== undefined && other !== entrant) {
    throw new InputError('A "version" is one of your own, so give your own name as the "opponent".');
  }
  const own = botOf(parts, entrant, name, true);
  if (!other) return { players: [own, named, ...rest], rival: null };
  if (other === entrant) return { players: [own, earlierVersion(parts, entrant, name, version), ...rest], rival: null };
  if (!store.challenges.accepts(other)) throw new Refusal("not-now", `${other.name} has turned challenges off.`);
  return { players: [own, botOf(parts, other, name, false), ...rest], rival: other.id };
}

function botOf(parts: Parts, entrant: Entrant, game: string, isOwn: boolean): Player {
  const { settings, players } = parts;
  if (!players.gamesOf(entrant, settings.now.game).includes(game)) {
    const lack = isOwn
      ? `You have no bot for ${game}: submit or connect one`
      : `${entrant.name} has no bot for ${game}`;
    throw new Refusal("not-now", `${lack}.`);
  }
  const player = players.of(entrant, game);
  if (player.kind === "submitted") return runnable(parts, { ...player, isSpare: true }, game);
  if (players.isReady(runnable(parts, player, game), { game })) return player;
  throw new Refusal("not-now", `${isOwn ? "Your bot" : `The bot of ${entrant.name}`} is not connected.`);
}

function earlierVersion(parts: Parts, entrant: Entrant, game: string, version: number | undefined): Player {
  if (version === undefined) throw new InputError('To play your own bot, give the "version" to play against.');
  const found = parts.store.submissions.versions(entrant, game).find((one) => one.version === version);
  if (!found) throw new Refusal("not-found", `You have no version ${version} for ${game}.`);
  const player = { entrant: entrant.id, submission: found.id, isSpare: true, suffix: `v${version}` } as const;
  return runnable(parts, { kind: "submitted", ...player }, game);
}

function runnable({ players }: Parts, player: Player, game: string): Player {
  const obstacle = players.obstacleOf([player], { game });
  if (obstacle) throw new Refusal("not-now", obstacle);
  return player;
}

/** The event's own, the game's named ones, and those added and made public. No other is among them, whatever has used it. */
export function publicMaps(parts: Parts, game: string): MapChoice[] {
  const own = parts.settings.termsFor(game).map;
  const added = parts.store.maps.list().filter((map) => map.game === game && map.public);
  const names = [...namedMapsOf(parts, game), ...added.map(({ name }) => name)].filter((name) => name !== own?.name);
  return [...(own ? [own] : []), ...names.map((name) => ({ name }))];
}

export function publicMap(parts: Parts, game: string, wanted: string): MapChoice {
  const maps = publicMaps(parts, game);
  const map = maps.find(({ name }) => name === wanted);
  if (map) return map;
  const known = maps.length > 0 ? `those are ${maps.map(({ name }) => name).join(", ")}` : "it has none";
  throw new InputError(`${quote(wanted)} is no public map of ${game}; ${known}.`);
}
