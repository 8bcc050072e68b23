import type { ChallengeMatch } from "../../shared/event/challenges.ts";
import { Cache } from "./cache.ts";
import type { Database } from "./database.ts";
import type { Entrant } from "./entrants.ts";
import type { Player } from "./match-record.ts";
import { NOTES_KEPT } from "./matches.ts";

/** One match that an entrant asked for, or with a `boss`, an attempt of many. */
export type Challenge = Readonly<{
  number: number;
  entrant: number;
  game: string;
  /** As `Date.now()`. */
  at: number;
  /** The opponent, if that is another entrant. */
  rival: number | null;
  boss: string | null;
  /** The challenger, the opponent, and any house bots that fill the table. */
  players: Player[];
  /** These three are kept in step with the matches, so that nothing need read those. */
  matches: ChallengeMatch[];
  isOpen: boolean;
  isWon: boolean;
  /** Why it was called off. */
  ending?: string | undefined;
}>;

export type NewChallenge = Pick<Challenge, "entrant" | "game" | "at" | "rival" | "boss" | "players">;

/** An entrant's part in a challenge. */
export type Side = "entrant" | "rival";

/** Challenges, and who takes none. The open ones are also kept in memory. */
export class ChallengeStore {
  readonly #db: Database;
  readonly #open: Cache<number, Challenge>;
  readonly #refusing: Cache<number, true>;

  constructor(db: Database) {
    this.#db = db;
    this.#open = new Cache(db);
    this.#refusing = new Cache(db);
    for (const challenge of this.#select("open")) this.#open.set(challenge.number, challenge);
    for (const { entrant } of db.all<{ entrant: number }>("SELECT entrant FROM challenge_refusals")) {
      this.#refusing.set(entrant, true);
    }
  }

  /** Also erases the notes that this challenge pushes past their limit. */
  add(fields: NewChallenge): Challenge {
    const { entrant, game, at, rival, boss } = fields;
    const sql = "INSERT INTO challenges (entrant, game, at, rival, boss) VALUES (?, ?, ?, ?, ?)";
    const number = this.#db.run(sql, entrant, game, at, rival, boss);
    this.#eraseOldNotes("entrant", entrant);
    if (rival !== null) this.#eraseOldNotes("rival", rival);
    return this.save({ ...fields, number, matches: [], isOpen: true, isWon: false });
  }

  save(challenge: Challenge): Challenge {
    const { number, isOpen, isWon } = challenge;
    const sql = "UPDATE challenges SET open = ?, won = ?, record = ? WHERE number = ?";
    this.#db.run(sql, +isOpen, +isWon, JSON.stringify(challenge), number);
    if (isOpen) this.#open.set(number, challenge);
    else this.#open.delete(number);
    return challenge;
  }

  get(number: number): Challenge {
    return this.#open.get(number) ?? this.#select("number = ?", number)[0]!;
  }

  open(): Challenge[] {
    return [...this.#open.values()];
  }

  /** Those made after a time, oldest first. */
  since(side: Side, entrant: number, at: number): Pick<Challenge, "at" | "boss">[] {
    return this.#db.all(`SELECT at, boss FROM challenges WHERE ${side} = ? AND at > ? ORDER BY at`, entrant, at);
  }

  /** The first attempt that beat a boss, and the latest. */
  attemptsAt(boss: string, game: string, { id }: Entrant): Record<"beaten" | "latest", Challenge | undefined> {
    const first = (rest: string) =>
      this.#select(`entrant = ? AND game = ? AND boss = ? ${rest} LIMIT 1`, id, game, boss);
    return { beaten: first("AND won = 1 ORDER BY number")[0], latest: first("ORDER BY number DESC")[0] };
  }

  accepts({ id }: Entrant): boolean {
    return !this.#refusing.has(id);
  }

  setAccepts({ id }: Entrant, accepts: boolean): void {
    if (accepts) {
      this.#db.run("DELETE FROM challenge_refusals WHERE entrant = ?", id);
      this.#refusing.delete(id);
    } else {
      this.#db.run("INSERT OR IGNORE INTO challenge_refusals VALUES (?)", id);
      this.#refusing.set(id, true);
    }
  }

  /** Challenges have a limit of their own, so that nobody can use them to push out the logs of a rival's rated matches. */
  #eraseOldNotes(side: Side, entrant: number): void {
    const [old] = this.#select(`${side} = ? ORDER BY at DESC, number DESC LIMIT 1 OFFSET ?`, entrant, NOTES_KEPT);
    if (!old) return;
    const sql = `DELETE FROM notes WHERE match IN (SELECT number FROM matches WHERE id IN (SELECT value FROM json_each(?)))
      AND seat IN (SELECT value FROM json_each(?))`;
    // Only an attempt swaps the seats, and it has no rival.
    const seats = old.rival === null ? [0, 1] : [side === "entrant" ? 0 : 1];
    this.#db.run(sql, JSON.stringify(old.matches.map(({ id }) => id)), JSON.stringify(seats));
  }

  #select(where: string, ...values: (string | number)[]): Challenge[] {
    return this.#db
      .all<{ record: string }>(`SELECT record FROM challenges WHERE ${where}`, ...values)
      .map(({ record }) => JSON.parse(record));
  }
}
