import { EventEmitter } from "node:events";
import { Refusal } from "../../shared/errors.ts";
import type { NewMatchRequest } from "../../shared/event/requests.ts";
import type { MatchResult } from "../../shared/match/result.ts";
import type { Catalog } from "../games/catalog.ts";
import type { Host } from "../match/host.ts";
import { isDiskTrouble } from "../store/database.ts";
import type { MatchRecord } from "../store/matches.ts";
import type { Store } from "../store/store.ts";
import { HelpBoard } from "./help-board.ts";
import type { Lobby } from "./lobby/lobby.ts";
import { AutoMatcher } from "./matches/auto-matcher.ts";
import { type Order, Records } from "./matches/matches.ts";
import { Outage } from "./matches/outage.ts";
import { Projector } from "./matches/projector.ts";
import { Queue } from "./matches/queue.ts";
import { RunningMatches, type Table } from "./matches/running-matches.ts";
import { keysOf, type Players } from "./players.ts";
import { Settings } from "./settings.ts";
import { Tournaments } from "./tournaments/tournaments.ts";

const REVIEW_MS = 250;
const QUEUE_LIMIT = 1000;
/** How long an outage holds matches when only the ladder and practice are at stake. */
const CASUAL_OUTAGE_MS = 120_000;

const PAUSED = "The organiser paused play.";

/** Decides which matches run. It emits `change` when anything that a page shows may have changed. */
export class Director extends EventEmitter<{ change: [] }> {
  readonly store: Store;
  readonly catalog: Catalog;
  readonly lobby: Lobby;
  readonly players: Players;
  readonly settings: Settings;
  readonly records: Records;
  readonly floor: RunningMatches;
  readonly projector: Projector;
  readonly tournaments: Tournaments;
  readonly queue: Queue;
  readonly helpBoard: HelpBoard;
  readonly outage = new Outage();
  readonly #casual: AutoMatcher;
  #review: NodeJS.Immediate | undefined;

  constructor(store: Store, catalog: Catalog, lobby: Lobby, players: Players, host: Host) {
    super();
    this.store = store;
    this.catalog = catalog;
    this.lobby = lobby;
    this.players = players;
    this.settings = new Settings(store, catalog);
    this.records = new Records(store, catalog, players);
    this.floor = new RunningMatches(store, this.records, players, lobby, host, {
      pauseOf: (table) => this.#pauseOf(table),
      finish: (match, result) => this.#finish(match, result),
      fail: (match, message) => this.#fail(match, message),
    });
    this.projector = new Projector(store, this.records);
    this.tournaments = new Tournaments(this);
    const isRestart = this.records.open().length > 0 || this.tournaments.running().length > 0;
    this.queue = new Queue(this.records, this.floor, players, this.settings, isRestart);
    this.helpBoard = new HelpBoard(this);
    this.#casual = new AutoMatcher(this);
  }

  begin(): void {
    const changed = () => this.changed();
    this.records.on("change", changed);
    this.store.db.on("trouble", changed);
    this.lobby.on("leave", changed).on("arrive", changed);
    this.lobby.on("arrive", (bot) => this.queue.expect(bot));
    setInterval(() => this.review(), REVIEW_MS);
    this.review();
  }

  changed(): void {
    this.#review ??= setImmediate(() => this.review());
    this.emit("change");
  }

  /** Why no match is played or started. */
  get pause(): string | null {
    return this.store.db.trouble ?? (this.settings.now.paused ? PAUSED : null);
  }

  orderMatch({ game, players, ...terms }: NewMatchRequest): MatchRecord {
    const order = { game, purpose: "organiser" as const, players: this.players.named(players, game) };
    return this.order({ ...order, terms: this.settings.termsFor(game, terms) });
  }

  order(order: Order): MatchRecord {
    if (this.queue.waiting().length >= QUEUE_LIMIT) {
      throw new Refusal("too-many", `The queue has its limit of ${QUEUE_LIMIT} matches.`);
    }
    return this.records.add(order);
  }

  /** Play goes on without the bots that it has been waiting for. */
  goOn(): void {
    for (const { players, game } of this.queue.waiting()) this.queue.giveUpOn(players, game);
    for (const tournament of this.tournaments.running()) {
      const due = tournament.released().flatMap(({ players }) => players);
      this.queue.giveUpOn(tournament.playersOf(due), tournament.record.game);
    }
    this.outage.end();
    this.review();
  }

  /** Whether a match's seed, and so its replay, must still be kept from all but the organiser. */
  isSealed(match: MatchRecord): boolean {
    if (this.store.matches.isSeedInPlay(match.seed)) return true;
    return match.tournament !== undefined && this.tournaments.find(match.tournament).isSealed(match);
  }

  /** Looks at everything, and starts, stops or resumes what is due. */
  review(): void {
    clearImmediate(this.#review);
    this.#review = undefined;
    try {
      this.#watchOutage();
      if (this.floor.reviewPauses().length > 0) this.emit("change");
      this.projector.revealIfGone();
      this.tournaments.mend();
      if (!this.pause) this.#startWhatIsDue();
    } catch (error) {
      if (!isDiskTrouble(error)) console.error(error);
    }
  }

  #startWhatIsDue(): void {
    const running = this.tournaments.running();
    const orders = running.flatMap((tournament) =>
      tournament.orders(this.projector.isPresent, (player) => this.players.isReady(player, tournament.record.game)),
    );
    this.queue.run(orders, this.outage.lost);
    const committed = running.flatMap((tournament) => tournament.committed());
    this.#casual.run(
      new Set(committed.flatMap((player) => ("entrant" in player ? player.entrant : []))),
      running.length > 0,
    );
  }

  #watchOutage(): void {
    const { outage } = this;
    const [now, noticeBefore] = [performance.now(), outage.notice];
    outage.observe(this.lobby.responsive(), now);
    if (outage.notice && this.tournaments.running().length === 0) {
      const held = this.floor.tables().filter((table) => this.#isCutOff(table));
      const isCasual = held.every(({ match }) => match.purpose !== "organiser");
      if (held.length === 0 || (isCasual && now - outage.startedAt > CASUAL_OUTAGE_MS)) {
        for (const { match } of held) this.records.void(match, "Its bots dropped and did not come back.");
        outage.end();
      }
    }
    if (outage.notice !== noticeBefore) this.emit("change");
  }

  #isCutOff({ match }: Table): boolean {
    return keysOf(match).some((bot) => this.outage.lost.has(bot));
  }

  #pauseOf(table: Table): string | null {
    return this.pause ?? (table.held ? PAUSED : this.#isCutOff(table) ? this.outage.notice : null);
  }

  /** A tournament would play the match again at once, and might fail for ever, so it waits for the organiser's go. */
  #fail(match: MatchRecord, message: string): void {
    if (match.tournament)
      this.tournaments.update(this.tournaments.find(match.tournament), { waitForGo: true, released: 0 });
    this.records.void(match, `The game failed: ${message}`);
  }

  #finish(match: MatchRecord, result: MatchResult): MatchResult {
    const unshown = match.audience === "screen" && this.projector.isPresent;
    const finished = this.records.finish(match, { result, unshown });
    return this.isSealed(finished) ? { ...result, seed: null } : result;
  }
}
