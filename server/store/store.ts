import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { withFile } from "../files.ts";
import { newId } from "../secrets.ts";
import { ChallengeStore } from "./challenges.ts";
import { Database } from "./database.ts";
import { EntrantStore } from "./entrants.ts";
import { ExtensionStore } from "./extensions.ts";
import { GradingStore } from "./gradings.ts";
import { JournalTail } from "./journal-tail.ts";
import { JournalStore } from "./journals.ts";
import { MapStore } from "./maps.ts";
import { MatchStore } from "./matches.ts";
import { PickStore } from "./picks.ts";
import { ProgramStore } from "./programs.ts";
import { RatingStore } from "./ratings.ts";
import { RulingLog } from "./rulings.ts";
import { SubmissionStore } from "./submissions.ts";
import { TempoStore } from "./tempos.ts";
import { TokenStore } from "./tokens.ts";
import { TournamentStore } from "./tournaments.ts";
import { UpcomingStore } from "./upcoming.ts";

/** All that outlives the server. Only `serve` opens it. */
export class Store {
  readonly db: Database;
  /** Tells this data folder from any other. */
  readonly eventId: string;
  readonly entrants: EntrantStore;
  readonly tokens: TokenStore;
  readonly programs: ProgramStore;
  readonly submissions: SubmissionStore;
  readonly extensions: ExtensionStore;
  readonly matches: MatchStore;
  readonly journals: JournalStore;
  readonly tournaments: TournamentStore;
  readonly upcoming: UpcomingStore;
  readonly ratings: RatingStore;
  readonly tempos: TempoStore;
  readonly rulings: RulingLog;
  readonly picks: PickStore;
  readonly challenges: ChallengeStore;
  readonly gradings: GradingStore;
  readonly maps: MapStore;

  constructor(folder: string, acceptsLoss = false) {
    withFile(folder, "create", () => mkdirSync(folder, { recursive: true, mode: 0o700 }));
    this.db = new Database(join(folder, "ringside.db"), acceptsLoss);
    this.eventId = this.setting("id", newId);
    this.entrants = new EntrantStore(this.db);
    this.tokens = new TokenStore(this.db);
    this.programs = new ProgramStore(this.db);
    this.submissions = new SubmissionStore(this.db);
    this.extensions = new ExtensionStore(this.db);
    this.matches = new MatchStore(this.db);
    this.journals = new JournalStore(this.db, new JournalTail(join(folder, "ringside.db-rounds"), this.eventId));
    this.tournaments = new TournamentStore(this.db);
    this.upcoming = new UpcomingStore(this.db);
    this.ratings = new RatingStore(this.db);
    this.tempos = new TempoStore(this.db);
    this.rulings = new RulingLog(this.db);
    this.picks = new PickStore(this.db);
    this.challenges = new ChallengeStore(this.db);
    this.gradings = new GradingStore(this.db);
    this.maps = new MapStore(this.db);
  }

  /** What is kept under the key, which the first time is what `first` gives. */
  setting<T>(key: string, first: () => T): T {
    const kept = this.savedSetting<T>(key);
    return kept === undefined ? this.saveSetting(key, first()) : kept;
  }

  savedSetting<T>(key: string): T | undefined {
    const kept = this.db.value<string>("SELECT value FROM settings WHERE key = ?", key);
    return kept === undefined ? undefined : JSON.parse(kept);
  }

  saveSetting<T>(key: string, value: T): T {
    this.db.run("INSERT OR REPLACE INTO settings VALUES (?, ?)", key, JSON.stringify(value));
    return value;
  }
}
