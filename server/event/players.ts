import type { BotCode } from "../../shared/code/bot-code.ts";
import type { LanguageName } from "../../shared/code/languages.ts";
import { InputError, Refusal } from "../../shared/errors.ts";
import { isOfficial } from "../../shared/event/views.ts";
import { quote } from "../../shared/input.ts";
import type { RulesId } from "../../shared/match/spec.ts";
import { distinctNames, houseNameOf, nameKey } from "../../shared/names.ts";
import type { Catalog, WantedRules } from "../games/catalog.ts";
import { type BotSource, launchOf } from "../match/bot-source.ts";
import type { SeatSpec } from "../match/host.ts";
import type { Jails } from "../match/jails.ts";
import type { Needs } from "../match/needs.ts";
import type { Entrant } from "../store/entrants.ts";
import type { NewMatch, Player } from "../store/match-record.ts";
import type { Store } from "../store/store.ts";
import { type BotKey, botKey, type Lobby } from "./lobby/lobby.ts";

export type Lineup = WantedRules & { players: Player[] };

export type EntrantPlayer = Exclude<Player, { kind: "house" }>;

/** It is the very code that it names, and no bot of the entrant's need be free for it. */
const isCopy = (player: EntrantPlayer) => player.kind === "trial" || "isSpare" in player;

/** The bot that a player keeps busy. House bots, trials and spares can be in any number of matches. */
export const keyOf = (player: Player, game: string): BotKey | undefined =>
  player.kind === "house" || isCopy(player) ? undefined : botKey(player.entrant, game);

export const keysOf = ({ players, game }: { players: readonly Player[]; game: string }): BotKey[] =>
  players.flatMap((player) => keyOf(player, game) ?? []);

/** From names to players, and from players to the seats that play for them. */
export class Players {
  readonly #store: Store;
  readonly #catalog: Catalog;
  readonly #lobby: Lobby;
  readonly #jails: Jails;
  /** The organiser's own copies, by entrant. */
  readonly #hosted = new Map<number, BotSource>();

  constructor(store: Store, catalog: Catalog, lobby: Lobby, jails: Jails) {
    this.#store = store;
    this.#catalog = catalog;
    this.#lobby = lobby;
    this.#jails = jails;
  }

  /** From now on, the organiser's own copy plays for this entrant. */
  host({ id }: Entrant, copy: BotSource): void {
    this.#hosted.set(id, copy);
  }

  entrantNamed(name: string): Entrant {
    const entrant = this.#store.entrants.named(name);
    if (!entrant) throw new Refusal("not-found", `There is no entrant named ${quote(name)}.`);
    return entrant;
  }

  /** The name that means this house bot, and no entrant. */
  houseName(bot: string): string {
    return houseNameOf(bot, (name) => this.#store.entrants.named(name));
  }

  house(bots: readonly string[], game: string): Player[] {
    return this.named(
      bots.map((bot) => this.houseName(bot)),
      game,
    );
  }

  /** Throws an `InputError` for a name that is nobody's, or an entrant named twice. */
  named(names: readonly string[], game: string): Player[] {
    const house = Object.keys(this.#catalog.pack(game).bots);
    const seen = new Set<Entrant>();
    const players = names.map((name): Player => {
      const bot = house.find((candidate) => nameKey(this.houseName(candidate)) === nameKey(name));
      if (bot) return { kind: "house", bot, name: this.houseName(bot) };
      const entrant = this.#store.entrants.named(name);
      if (!entrant) throw new InputError(`${quote(name)} is no entrant, and no house bot (${house.join(", ")}).`);
      if (seen.has(entrant)) throw new InputError(`${quote(entrant.name)} is named twice.`);
      seen.add(entrant);
      return this.of(entrant, game);
    });
    const shown = distinctNames(this.namesOf(players));
    return players.map((player, seat) => (player.kind === "house" ? { ...player, name: shown[seat]! } : player));
  }

  /** Throws an `InputError` if players who were named under other rules include a house bot that these lack. */
  checkHouseBots(players: readonly Player[], rules: RulesId): void {
    for (const player of players) {
      if (player.kind !== "house" || this.#catalog.hasHouseBot(rules, player.bot)) continue;
      throw new InputError(`Version ${rules.rulesVersion} lacks the house bot ${player.bot}.`);
    }
  }

  /** With the bot that the entrant has now. */
  of({ id: entrant, bots }: Entrant, game: string): EntrantPlayer {
    const submission = bots.get(game);
    if (this.#hosted.has(entrant)) return { kind: "hosted", entrant };
    return submission == null ? { kind: "remote", entrant } : { kind: "submitted", entrant, submission };
  }

  /** The games that it has a bot for. The organiser's copy is taken to be for the event's game. */
  gamesOf({ id, bots }: Entrant, eventGame: string): string[] {
    return this.#hosted.has(id) ? [eventGame] : [...bots.keys()];
  }

  /** As they are called today. */
  namesOf(players: readonly Player[]): string[] {
    return players.map((player) => {
      if (player.kind === "house") return player.name;
      const { name } = this.#store.entrants.get(player.entrant);
      return "suffix" in player ? `${name} (${player.suffix})` : name;
    });
  }

  isRemoved(player: Player): boolean {
    return "entrant" in player && this.#store.entrants.get(player.entrant).removed;
  }

  removedSeats(players: readonly Player[]): number[] {
    return players.flatMap((player, seat) => (this.isRemoved(player) ? seat : []));
  }

  /** Whether there is any sense in waiting for it. */
  isAwaited(player: Player, rules: WantedRules): boolean {
    return !this.isRemoved(player) && !this.isReady(player, rules);
  }

  isReady(player: Player, rules: WantedRules): boolean {
    const { kind } = this.seatKind(player, rules);
    if (kind === "jail") return !this.obstacleOf([player], rules);
    return kind === "remote" ? this.#lobby.get(keyOf(player, rules.game)!) !== undefined : kind !== "empty";
  }

  /** Why one of them cannot be run as the server now stands. That is not its fault, so its matches wait. */
  obstacleOf(players: readonly Player[], rules: WantedRules): string | null {
    for (const player of players) {
      const seat = this.seatKind(player, rules);
      if (seat.kind !== "jail") continue;
      const lack = this.#jails.whyNot(this.#jailedLanguageOf(seat));
      if (lack) return `The bot of ${this.namesOf([player])[0]} has to wait. ${lack}`;
    }
    return null;
  }

  needsOf(lineup: Lineup & Pick<NewMatch, "purpose" | "challenge">): Needs {
    const { game, rulesVersion, players } = lineup;
    const seats = players.map((player) => this.seatKind(player, lineup));
    // Someone is waiting at the editor for a trial.
    const isUrgent = isOfficial(lineup) || players.some(({ kind }) => kind === "trial");
    return {
      rules: { game, rulesVersion },
      priority: lineup.challenge ? "challenge" : isUrgent ? "high" : "low",
      localBots: seats.filter(({ kind }) => kind === "sandbox" || kind === "jail" || kind === "process").length,
      houseBots: seats.flatMap((seat) => (seat.kind === "house" ? seat.name : [])),
      jailed: seats.flatMap((seat) => (seat.kind === "jail" ? this.#jailedLanguageOf(seat) : [])),
      hasRemoteBot: seats.some(({ kind }) => kind === "remote"),
      hasOwnCopy: seats.some(({ kind }) => kind === "process"),
    };
  }

  seatSpec(player: Player, rules: WantedRules): SeatSpec {
    const seat = this.seatKind(player, rules);
    return "submission" in seat ? { kind: seat.kind, code: this.#store.submissions.codeOf(seat.submission) } : seat;
  }

  /** A seat's spec, without a submission's code. A copy that the organiser runs stands in even for a frozen version. */
  seatKind(player: Player, rules: WantedRules): SeatSpec | { kind: "sandbox" | "jail"; submission: number } {
    if (player.kind === "house") return { kind: "house", name: player.bot };
    if (this.isRemoved(player)) return { kind: "empty" };
    const copy = isCopy(player) ? undefined : this.#hosted.get(player.entrant);
    if (!copy && "submission" in player) {
      const { submission } = player;
      return { kind: this.#store.submissions.jailOf(submission) ? "jail" : "sandbox", submission };
    }
    if (!copy) return { kind: "remote" };
    if (copy.kind === "sandboxed") return { kind: copy.isJailed ? "jail" : "sandbox", code: copy.code };
    if (copy.kind !== "house") return { kind: "process", launch: launchOf(copy) };
    return this.#catalog.hasHouseBot(rules, copy.name) ? { kind: "house", name: copy.name } : { kind: "empty" };
  }

  #jailedLanguageOf(seat: { code: BotCode } | { submission: number }): LanguageName {
    return "code" in seat ? seat.code.language : this.#store.submissions.jailOf(seat.submission)!;
  }
}
