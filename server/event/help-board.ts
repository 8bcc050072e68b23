import type { HelpRow } from "../../shared/event/views.ts";
import { isPlayedOut } from "../../shared/match/result.ts";
import { lateMessage } from "../../shared/protocol/bot.ts";
import type { Catalog } from "../games/catalog.ts";
import type { RoundReport } from "../match/referee/referee.ts";
import type { MatchRecord, Player } from "../store/match-record.ts";
import type { Store } from "../store/store.ts";
import { type BotKey, botKey, type Lobby } from "./lobby/lobby.ts";
import type { Matches } from "./matches/matches.ts";
import type { Players } from "./players.ts";
import type { Settings } from "./settings.ts";

const TURNS_JUDGED = 10;
/** A forfeit says nothing of a bot, so this many matches are searched for one that was played. */
const MATCHES_RECALLED = 16;
const WORST_FIRST: HelpRow["state"][] = ["not-connected", "not-moved", "failing", "fine"];

/** The hand-in that something is known of, or `null` for any other bot. */
type OfBot = { submission: number | null };

type RecentTurns = OfBot & { moved: boolean; failed: boolean[]; lastFault: HelpRow["lastFault"] };

type Parts = { store: Store; catalog: Catalog; settings: Settings; players: Players; lobby: Lobby; matches: Matches };

/** Who needs the organiser's help. */
export class HelpBoard {
  readonly #parts: Parts;
  readonly #recentTurns = new Map<BotKey, RecentTurns>();
  /** What each bot's last result says, for those that have not played since the server started. */
  readonly #recalled = new Map<BotKey, OfBot & { state: HelpRow["state"] }>();

  constructor(parts: Parts) {
    this.#parts = parts;
    for (const game of new Set(parts.store.matches.rules().map(({ game }) => game))) {
      for (const { id } of parts.store.entrants.list()) this.#recall(id, game);
    }
    parts.matches.on("round", (match, report) => this.#observe(match, report));
  }

  rows(): HelpRow[] {
    const { store, settings, players, lobby } = this.#parts;
    const rows = store.entrants.list().flatMap((entrant) => {
      const games = players.gamesOf(entrant, settings.now.game);
      return (games.length > 0 ? games : [settings.now.game]).map((game): HelpRow => {
        const bot = botKey(entrant.id, game);
        const player = players.of(entrant, game);
        const turns = ifOf(player, this.#recentTurns.get(bot));
        const shown = turns ? stateOf(turns) : (ifOf(player, this.#recalled.get(bot))?.state ?? "not-moved");
        const state = players.isReady(player, { game }) ? shown : "not-connected";
        const obstacle = players.obstacleOf([player], { game });
        const tripMs = lobby.get(bot)?.roundTripMs;
        const roundTripMs = tripMs === undefined ? null : +tripMs.toFixed(1);
        return {
          name: entrant.name,
          game,
          state,
          roundTripMs,
          lastFault: turns?.lastFault ?? null,
          ...(obstacle && { obstacle }),
        };
      });
    });
    return rows.sort((a, b) => WORST_FIRST.indexOf(a.state) - WORST_FIRST.indexOf(b.state));
  }

  #recall(entrant: number, game: string): void {
    const bot = botKey(entrant, game);
    const latest = this.#parts.store.matches.list({ entrant, game, status: "finished" }, MATCHES_RECALLED);
    const match = latest.find(({ result }) => isPlayedOut(result!));
    const seat = match?.players.findIndex((player) => botOf(player, game) === bot) ?? -1;
    if (!match?.result?.rounds || seat < 0) return;
    const { late, invalid } = match.result.players[seat]!.faults;
    // A result does not say how many turns a seat had. Where seats take turns, it had about its share of the rounds.
    const sharers = this.#parts.catalog.find(match)?.game.toMove ? match.players.length : 1;
    const state = late + invalid > match.result.rounds / sharers / 2 ? "failing" : "fine";
    this.#recalled.set(bot, { submission: submissionOf(match.players[seat]!), state });
  }

  #observe({ id, game, players }: MatchRecord, { entry, faults, notes }: RoundReport): void {
    players.forEach((player, seat) => {
      const bot = botOf(player, game);
      if (!bot || entry.receipts[seat]!.status === "out") return;
      if (!ifOf(player, this.#recentTurns.get(bot))) {
        this.#recentTurns.set(bot, { submission: submissionOf(player), moved: false, failed: [], lastFault: null });
      }
      const turns = this.#recentTurns.get(bot)!;
      const fault = faults[seat];
      const late = notes.findLast((note) => note.seat === seat && note.lateMs);
      turns.moved ||= entry.actions[seat] !== null;
      // An order that could not be done is part of ordinary play.
      if (turns.failed.push(!!fault && fault.kind !== "skipped") > TURNS_JUDGED) turns.failed.shift();
      if (fault && (fault.kind !== "skipped" || (turns.lastFault?.kind ?? "skipped") === "skipped")) {
        turns.lastFault = { kind: fault.kind, message: fault.message, match: id };
      }
      // A later miss repeats how late the answer was.
      if (late && (late.round === entry.round || !fault || fault.kind === "skipped")) {
        turns.lastFault = { kind: "late", message: lateMessage(late.round, late.lateMs!).message, match: id };
      }
    });
  }
}

const submissionOf = (player: Player) => ("submission" in player ? player.submission : null);

/** What an entrant's earlier bot did says nothing of the one that it has now. */
const ifOf = <Known extends OfBot>(player: Player, known: Known | undefined) =>
  known?.submission === submissionOf(player) ? known : undefined;

/** A draft or an earlier version says nothing of the bot that an entrant has now. */
function botOf(player: Player, game: string): BotKey | undefined {
  return player.kind === "house" || player.kind === "trial" || "suffix" in player
    ? undefined
    : botKey(player.entrant, game);
}

function stateOf(turns: RecentTurns): HelpRow["state"] {
  if (turns.failed.filter(Boolean).length > TURNS_JUDGED / 2) return "failing";
  return turns.moved ? "fine" : "not-moved";
}
