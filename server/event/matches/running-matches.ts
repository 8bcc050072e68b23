import type { JournalEntry } from "../../../shared/match/journal.ts";
import type { MatchResult } from "../../../shared/match/result.ts";
import type { Host, HostedMatch, MatchRecorder, SeatSpec } from "../../match/host.ts";
import type { MatchRecord } from "../../store/matches.ts";
import type { Store } from "../../store/store.ts";
import type { BotKey, Lobby } from "../lobby/lobby.ts";
import { keyOf, keysOf, type Players } from "../players.ts";
import type { Records } from "./matches.ts";

/** A match in play. */
export type Table = {
  readonly match: MatchRecord;
  readonly attempt: number;
  readonly hosted: HostedMatch;
  readonly seats: SeatSpec["kind"][];
  /** The organiser paused this match alone. */
  held: boolean;
  tickMs: number;
  /** Why it stands still. */
  pause: string | null;
};

export type RunningRules = {
  pauseOf(table: Table): string | null;
  /** Saves the result, and gives what the bots may be told of it. */
  finish(match: MatchRecord, result: MatchResult): MatchResult;
  fail(match: MatchRecord, message: string): void;
};

/** The matches in play: it starts them on a host, seats their remote bots, and saves what they report. */
export class RunningMatches {
  readonly #tables = new Map<string, Table>();
  readonly #tablesByBot = new Map<BotKey, Table>();
  /** A bot hears the end of one match before it hears of the next, wherever the two are hosted. */
  readonly #seatedAt = new Map<BotKey, Table>();
  readonly #released = new WeakSet<Table>();
  readonly #store: Store;
  readonly #records: Records;
  readonly #players: Players;
  readonly #lobby: Lobby;
  readonly #host: Host;
  readonly #rules: RunningRules;

  constructor(store: Store, records: Records, players: Players, lobby: Lobby, host: Host, rules: RunningRules) {
    this.#store = store;
    this.#records = records;
    this.#players = players;
    this.#lobby = lobby;
    this.#host = host;
    this.#rules = rules;
    lobby.on("arrive", (bot) => this.#seat(bot));
    records.on("change", (match) => match.result && this.#clear(match));
  }

  tables(): Table[] {
    return [...this.#tables.values()];
  }

  table(match: string): Table | undefined {
    return this.#tables.get(match);
  }

  tableOf(bot: BotKey): Table | undefined {
    return this.#tablesByBot.get(bot);
  }

  /** Starts a queued match, or resumes a running one from its journal. */
  start(waiting: MatchRecord, forfeits = waiting.forfeits ?? []): void {
    const journal = waiting.status === "running" ? this.#store.journals.entries(waiting.number) : undefined;
    this.#open(this.#records.update(waiting, { status: "running", forfeits }), journal);
  }

  #open(match: MatchRecord, journal: JournalEntry[] | undefined, lost?: Table): void {
    const spec = this.#store.matches.specOf(match);
    const seats = match.players.map((player, seat): SeatSpec => {
      return match.forfeits?.includes(seat) ? { kind: "empty" } : this.#players.seatSpec(player, match.game);
    });
    const attempt = (lost?.attempt ?? 0) + 1;
    const recorder = this.#recorder(match, () => table);
    const table: Table = {
      match,
      attempt,
      hosted: this.#host({ match: match.id, attempt, spec, seats, journal }, recorder),
      seats: seats.map(({ kind }) => kind),
      held: lost?.held ?? false,
      tickMs: lost?.tickMs ?? spec.clock.tickMs,
      pause: null,
    };
    this.#tables.set(match.id, table);
    this.setPace(table);
    for (const bot of keysOf(match)) {
      this.#tablesByBot.set(bot, table);
      this.#seat(bot);
    }
    table.hosted.begin();
  }

  setPace(table: Table, changes: Partial<Pick<Table, "held" | "tickMs">> = {}): void {
    Object.assign(table, changes);
    table.pause = this.#rules.pauseOf(table);
    table.hosted.setPace({ paused: table.pause !== null, tickMs: table.tickMs });
  }

  /** Gives the tables that have just stopped or gone on. */
  reviewPauses(): Table[] {
    const changed = this.tables().filter((table) => table.pause !== this.#rules.pauseOf(table));
    for (const table of changed) this.setPace(table);
    return changed;
  }

  #seat(bot: BotKey): void {
    const table = this.tableOf(bot);
    if (!table || this.#released.has(table) || (this.#seatedAt.get(bot) ?? table) !== table) return;
    this.#seatedAt.set(bot, table);
    const { match, hosted, seats } = table;
    const seat = match.players.findIndex((player) => keyOf(player, match.game) === bot);
    if (seats[seat] === "remote") this.#lobby.get(bot)?.takeSeat(match.id, hosted, seat);
  }

  #release(table: Table): void {
    this.#released.add(table);
    for (const bot of keysOf(table.match)) {
      if (this.#seatedAt.get(bot) === table && this.#seatedAt.delete(bot)) this.#seat(bot);
    }
  }

  #clear({ id, status }: MatchRecord): void {
    const table = this.#tables.get(id);
    if (!table) return;
    this.#tables.delete(id);
    for (const bot of keysOf(table.match)) this.#tablesByBot.delete(bot);
    if (status === "void") table.hosted.callOff();
  }

  #recorder(match: MatchRecord, table: () => Table): MatchRecorder {
    const { db, journals } = this.#store;
    // Whatever an attempt reports after it was voided or replaced is ignored.
    const isCurrent = () => this.table(match.id) === table();
    const save = (write: () => void) => db.insist(() => isCurrent() && write());
    return {
      record: (report) => save(() => this.#records.append(match.id, report)),
      finish: async (result) => {
        let told: MatchResult = { ...result, seed: null, winner: null, reason: "void" };
        await save(() => {
          told = this.#rules.finish(match, result);
        });
        return told;
      },
      fail: (message) => save(() => this.#rules.fail(match, message)),
      release: () => this.#release(table()),
      close: (notes) => db.insist(() => journals.addNotes(match.number, notes)),
      lose: () => isCurrent() && this.#open(match, journals.entries(match.number), table()),
    };
  }
}
