import type { Purpose } from "../../../shared/event/views.ts";
import { createRandom } from "../../../shared/random.ts";
import { pairLadder } from "../../../shared/rating/ladder.ts";
import type { Catalog } from "../../games/catalog.ts";
import type { GamePack } from "../../games/pack.ts";
import type { Time } from "../../match/referee/time.ts";
import { newSeed } from "../../secrets.ts";
import type { MatchRecord, Player } from "../../store/match-record.ts";
import { firstPlace } from "../../store/ratings.ts";
import type { Store } from "../../store/store.ts";
import { type BotKey, botKey } from "../lobby/lobby.ts";
import type { Matches } from "../matches/matches.ts";
import type { Queue } from "../matches/queue.ts";
import type { RunningMatches } from "../matches/running-matches.ts";
import { type EntrantPlayer, keysOf, type Players } from "../players.ts";
import type { Settings } from "../settings.ts";
import type { Paced, Tempos } from "./tempos.ts";

/** A bot rests this long before the ladder takes it, and before it is given practice instead. */
const LADDER_REST_MS = 1000;
const PRACTICE_REST_MS = 2000;
const EXHIBITION_REST_MS = 4000;
const OPPONENTS_REMEMBERED = 6;
/** Settled bots are in no hurry, and a match in play takes far more of the disk than its replay will. */
export const SETTLED_AT_ONCE = 4;

type Idle = { bot: BotKey; player: EntrantPlayer; since: number };

type Parts = {
  store: Store;
  catalog: Catalog;
  time: Time;
  settings: Settings;
  players: Players;
  matches: Matches;
  running: RunningMatches;
  queue: Queue;
  tempos: Tempos;
};

/** The matches that nobody ordered: the ladder, practice for a bot that is left over, and the house bots' exhibition. */
export class AutoMatcher {
  readonly #parts: Parts;
  #idleSince = new Map<BotKey, number>();
  readonly #recent = new Map<BotKey, BotKey[]>();
  readonly #endedAt = new Map<BotKey, number>();
  readonly #practised = new Map<BotKey, number>();
  /** The matches in play that a settled bot asked for. */
  readonly #unhurried = new Set<string>();
  #lastBusyAt = Number.NEGATIVE_INFINITY;

  constructor(parts: Parts) {
    this.#parts = parts;
    parts.matches.on("change", (match) => match.result && this.#remember(match));
  }

  /** `committed` are the entrants that are still in a tournament. */
  run(committed: ReadonlySet<number>, isTournamentOn: boolean): void {
    const { catalog, time, settings, matches } = this.#parts;
    const now = time.now();
    for (const id of this.#unhurried) if (!this.#parts.running.get(id)) this.#unhurried.delete(id);
    const idle = this.#idleBots(committed, now);
    const longestWait = ({ game }: GamePack) => Math.min(now, ...(idle.get(game.name) ?? []).map(({ since }) => since));
    for (const pack of catalog.packs.toSorted((a, b) => longestWait(a) - longestWait(b))) {
      const bots = idle.get(pack.game.name) ?? [];
      if (settings.now.ladder) this.#ladder(pack, bots, now);
      if (settings.now.practice && this.#hasRoom(pack)) for (const bot of bots) this.#practise(pack, bot, now);
    }
    for (const match of matches.playable()) {
      if (match.purpose === "exhibition" && !settings.now.exhibition)
        matches.void(match.id, "Exhibitions were turned off.");
    }
    if (isTournamentOn || matches.playable().length > 0) this.#lastBusyAt = now;
    if (settings.now.exhibition && now - this.#lastBusyAt >= EXHIBITION_REST_MS) {
      const pack = catalog.packs.find(({ game }) => game.name === settings.now.game);
      if (pack) this.#exhibit(pack);
    }
  }

  /** By game. A bot at practice counts as idle. */
  #idleBots(committed: ReadonlySet<number>, now: number): Map<string, Idle[]> {
    const { store, catalog, settings, players, queue } = this.#parts;
    const idle = new Map(catalog.packs.map(({ game }) => [game.name, [] as Idle[]]));
    const idleSince = new Map<BotKey, number>();
    for (const entrant of store.entrants.list().filter(({ id }) => !committed.has(id))) {
      for (const game of players.gamesOf(entrant, settings.now.game).filter((name) => idle.has(name))) {
        const [bot, player] = [botKey(entrant.id, game), players.of(entrant, game)];
        if (!queue.isFree(bot, "ladder") || !players.isReady(player, { game })) continue;
        idleSince.set(bot, this.#idleSince.get(bot) ?? now);
        idle.get(game)!.push({ bot, player, since: idleSince.get(bot)! });
      }
    }
    this.#idleSince = idleSince;
    return idle;
  }

  #ladder(pack: GamePack, idle: Idle[], now: number): void {
    const { game } = pack;
    const { store, running, queue } = this.#parts;
    const rested = new Map(idle.filter(({ since }) => now - since >= LADDER_REST_MS).map((one) => [one.bot, one]));
    const isDue = ({ bot }: Idle) => this.#dueAt(bot, "ladder") <= now;
    const hasRoom = ({ player }: Idle) => queue.canStart({ game: game.name, purpose: "ladder", players: [player] });
    if (rested.size < 2 || !this.#hasRoom(pack)) return;
    if (![...rested.values()].some((one) => isDue(one) && hasRoom(one))) return;
    const ratings = new Map(store.ratings.list(game.name).map((place) => [place.entrant, place]));
    const waiting = [...rested.values()].map(({ bot, player, since }) => {
      const rating = ratings.get(player.entrant) ?? firstPlace(player.entrant);
      const waitedMs = now - Math.max(since, this.#dueAt(bot, "ladder"));
      return {
        id: bot,
        rating,
        waitedMs: Math.max(0, waitedMs),
        isResting: waitedMs < 0,
        recent: this.#recent.get(bot) ?? [],
      };
    });
    const othersPlaying =
      rested.size < idle.length ||
      running.list().some(({ match }) => match.purpose === "ladder" && match.game === game.name);
    for (const bots of pairLadder(waiting, { seats: game.seats, matches: 16, othersPlaying }) as BotKey[][]) {
      const players = bots.map((bot) => rested.get(bot)!.player);
      if (this.#dueAt(bots[0]!, "ladder") > now) continue;
      if (!this.#startFor(bots[0]!, game.name, "ladder", players)) return;
      for (const bot of bots) this.#idleSince.delete(bot);
    }
  }

  #practise({ game, bots }: GamePack, { bot, player, since }: Idle, now: number): void {
    const { settings } = this.#parts;
    // One that rests from the ladder is not left over.
    const ladderAt = settings.now.ladder ? this.#dueAt(bot, "ladder") : 0;
    const freeAt = Math.max(since, this.#endedAt.get(bot) ?? 0, ladderAt);
    const isRested = now - freeAt >= PRACTICE_REST_MS && now >= this.#dueAt(bot, "practice");
    const house = Object.keys(bots);
    if (player.kind !== "remote" || !isRested || house.length === 0 || this.#parts.running.withBot(bot)) return;
    // A newcomer meets the weakest first, and then each in turn.
    const met = this.#practised.get(bot) ?? 0;
    const names = Array.from({ length: game.seats.usual - 1 }, (_, at) => house[(met + at) % house.length]!);
    this.#startFor(bot, game.name, "practice", [player, ...this.#parts.players.house(names, game.name)]);
  }

  #exhibit({ game, bots }: GamePack): void {
    const house = Object.keys(bots).reverse();
    if (house.length === 0) return;
    const length = Math.max(game.seats.usual, Math.min(house.length, game.seats.max));
    const names = Array.from({ length }, (_, seat) => house[seat % house.length]!);
    this.#start(game.name, "exhibition", this.#parts.players.house(names, game.name));
  }

  /** For any match at all, which saves asking for each of a thousand bots. */
  #hasRoom({ game }: GamePack): boolean {
    return this.#parts.running.hasRoomFor({ game: game.name, purpose: "ladder", players: [] });
  }

  #dueAt(bot: BotKey, purpose: Paced): number {
    const { tempos } = this.#parts;
    const mustWait = this.#unhurried.size >= SETTLED_AT_ONCE && tempos.hasSettled(bot, purpose);
    return mustWait ? Number.POSITIVE_INFINITY : tempos.dueAt(bot, purpose);
  }

  #startFor(bot: BotKey, game: string, purpose: Paced, players: Player[]): boolean {
    const { running, tempos } = this.#parts;
    if (!this.#start(game, purpose, players)) return false;
    const match = running.withBot(bot);
    if (match && tempos.hasSettled(bot, purpose)) this.#unhurried.add(match.id);
    return true;
  }

  #start(game: string, purpose: Purpose, players: Player[]): boolean {
    const { queue, settings } = this.#parts;
    if (queue.slice.isOver || !queue.canStart({ game, purpose, players })) return false;
    const seated = purpose === "ladder" ? createRandom(newSeed(), "seats").shuffled(players) : players;
    queue.start({ game, purpose, players: seated, terms: settings.termsFor(game) });
    return true;
  }

  #remember(match: MatchRecord): void {
    const bots = keysOf(match);
    for (const bot of bots) {
      this.#endedAt.set(bot, this.#parts.time.now());
      if (match.status !== "finished" || match.challenge) continue;
      if (match.purpose === "practice") this.#practised.set(bot, (this.#practised.get(bot) ?? 0) + 1);
      if (match.purpose !== "ladder") continue;
      const met = [...(this.#recent.get(bot) ?? []), ...bots.filter((other) => other !== bot)];
      this.#recent.set(bot, met.slice(-OPPONENTS_REMEMBERED));
    }
  }
}
