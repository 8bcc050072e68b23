import { createHash } from "node:crypto";
import type Libsql from "libsql";

/**
 * Migration n takes a database from format n − 1 to n, which SQLite keeps as `user_version`.
 * Add to the end, and never change one that was released.
 */
export const migrations: readonly (string | ((sqlite: Libsql.Database) => void))[] = [
  `
  CREATE TABLE settings (key TEXT PRIMARY KEY, value TEXT NOT NULL) STRICT;

  -- A removed entrant has no name_key, and one from a roster has no token_hash until it first connects.
  CREATE TABLE entrants (
    id INTEGER PRIMARY KEY, name TEXT NOT NULL, name_key TEXT UNIQUE, token_hash TEXT UNIQUE
  ) STRICT;

  -- A trial from the editor has no version.
  CREATE TABLE submissions (
    id INTEGER PRIMARY KEY, entrant INTEGER NOT NULL REFERENCES entrants, game TEXT NOT NULL,
    version INTEGER, at TEXT NOT NULL, source TEXT NOT NULL,
    UNIQUE (entrant, game, version)
  ) STRICT;

  -- A remote bot has no submission.
  CREATE TABLE bots (
    entrant INTEGER NOT NULL REFERENCES entrants, game TEXT NOT NULL, submission INTEGER REFERENCES submissions,
    PRIMARY KEY (entrant, game)
  ) STRICT;

  CREATE TABLE tournaments (number INTEGER PRIMARY KEY, id TEXT NOT NULL UNIQUE, record TEXT NOT NULL) STRICT;

  CREATE TABLE matches (
    number INTEGER PRIMARY KEY, id TEXT NOT NULL UNIQUE, game TEXT NOT NULL, purpose TEXT NOT NULL,
    status TEXT NOT NULL, seed TEXT NOT NULL, tournament TEXT REFERENCES tournaments (id),
    ended INTEGER UNIQUE, record TEXT NOT NULL,
    public_status TEXT AS (iif(record ->> 'unshown', 'running', status)) STORED
  ) STRICT;
  CREATE INDEX matches_by_status ON matches (status);
  CREATE INDEX matches_by_public_status ON matches (public_status);
  CREATE INDEX matches_by_tournament ON matches (tournament);
  CREATE TABLE specs (match INTEGER PRIMARY KEY REFERENCES matches, spec TEXT NOT NULL) STRICT;
  CREATE TABLE appearances (
    entrant INTEGER NOT NULL REFERENCES entrants, match INTEGER NOT NULL REFERENCES matches,
    PRIMARY KEY (entrant, match)
  ) STRICT, WITHOUT ROWID;

  -- When a match is over, its journal is folded into a replay.
  CREATE TABLE journals (
    match INTEGER NOT NULL, round INTEGER NOT NULL, entry TEXT NOT NULL, PRIMARY KEY (match, round)
  ) STRICT, WITHOUT ROWID;
  CREATE TABLE replays (match INTEGER PRIMARY KEY REFERENCES matches, file BLOB NOT NULL) STRICT;
  CREATE TABLE notes (
    match INTEGER NOT NULL, round INTEGER NOT NULL, seat INTEGER NOT NULL, note TEXT NOT NULL,
    PRIMARY KEY (match, round, seat)
  ) STRICT, WITHOUT ROWID;

  CREATE TABLE ratings (
    game TEXT NOT NULL, entrant INTEGER NOT NULL REFERENCES entrants,
    mu REAL NOT NULL, sigma REAL NOT NULL, played INTEGER NOT NULL, PRIMARY KEY (game, entrant)
  ) STRICT;

  CREATE TABLE rulings (
    number INTEGER PRIMARY KEY, at TEXT NOT NULL, kind TEXT NOT NULL, subject TEXT NOT NULL, reason TEXT NOT NULL
  ) STRICT;
  `,
  `
  ALTER TABLE matches ADD COLUMN rules_version INTEGER NOT NULL DEFAULT 1;
  UPDATE matches SET rules_version = spec ->> 'rulesVersion' FROM specs WHERE match = number AND spec ->> 'rulesVersion' > 1;
  CREATE INDEX matches_by_rules ON matches (game, rules_version);

  -- A tournament goes on under the rules of its latest match. One that has no match yet gets null.
  UPDATE tournaments SET record = json_set(
    record, '$.spec.formatVersion', 1,
    '$.rulesVersion', (SELECT rules_version FROM matches WHERE tournament = tournaments.id ORDER BY number DESC LIMIT 1)
  );
  `,
  `
  -- A roster's other columns, as a JSON list of headings and values.
  ALTER TABLE entrants ADD COLUMN details TEXT NOT NULL DEFAULT '[]';

  CREATE TABLE former_names (
    entrant INTEGER NOT NULL REFERENCES entrants, name TEXT NOT NULL, PRIMARY KEY (entrant, name)
  ) STRICT;

  -- The log has each rename's two names, but not whose they were. So the new name is followed to the next ruling that
  -- takes it away, and so on, until it is removed or is an entrant's today.
  WITH RECURSIVE
    changes (number, was, became) AS (
      SELECT number, substr(reason, 8, length(reason) - 8), subject FROM rulings WHERE kind = 'rename'
      UNION ALL SELECT number, subject, NULL FROM rulings WHERE kind = 'remove'
    ),
    links AS (
      SELECT *, (SELECT min(number) FROM changes WHERE was = this.became AND number > this.number) AS next
      FROM changes AS this
    ),
    trails (former, number) AS (
      SELECT was, number FROM links WHERE became IS NOT NULL
      UNION ALL SELECT former, next FROM trails JOIN links USING (number) WHERE next IS NOT NULL
    )
  INSERT OR IGNORE INTO former_names
  SELECT id, former FROM trails JOIN links USING (number)
  JOIN entrants ON name = coalesce(became, was) AND (name_key IS NULL) = (became IS NULL)
  WHERE next IS NULL;

  UPDATE tournaments SET record = json_patch(record, '{"heldAgain":[],"removals":[],"pairings":[]}');

  -- The ranks that count after an overturn or an undoing. Of older overturns, only each match's last is known.
  ALTER TABLE rulings ADD COLUMN ranks TEXT;
  UPDATE rulings SET ranks = (SELECT record ->> 'ranks' FROM matches WHERE id = subject)
  WHERE number IN (SELECT max(number) FROM rulings WHERE kind = 'overturn' GROUP BY subject);

  -- A replay was queued just after it was logged.
  CREATE INDEX matches_by_original ON matches (record ->> 'replayOf') WHERE record ->> 'replayOf' NOT NULL;
  WITH RECURSIVE
    copies (original, copy) AS (
      SELECT subject, (
        SELECT id FROM matches WHERE number > old.number AND record ->> 'createdAt' >= at
          AND purpose = old.purpose AND record ->> 'players' = old.record ->> 'players' ORDER BY number LIMIT 1
      ) FROM rulings JOIN matches AS old ON old.id = subject WHERE kind = 'replay' AND old.tournament IS NULL
    ),
    families (first, member) AS (
      SELECT original, copy FROM copies WHERE original NOT IN (SELECT copy FROM copies WHERE copy NOT NULL)
      UNION SELECT first, copy FROM families JOIN copies ON original = member
    )
  UPDATE matches SET record = json_set(record, '$.replayOf', first) FROM families WHERE id = member;

  -- Rulings on finished matches can be undone: first a void, and then an overturn.
  UPDATE matches SET record = json_set(record, '$.earlier', json('[{}]')) WHERE record ->> 'ranks' NOT NULL;
  UPDATE matches SET record = json_set(record, '$.earlier', json_insert(
    coalesce(record ->> 'earlier', '[]'), '$[#]', json_patch('{}', json_object(
      'ranks', record -> 'ranks', 'ruling', (SELECT reason FROM rulings WHERE subject = id AND ranks NOT NULL)
    ))
  )) WHERE status = 'void' AND record ->> '$.result.reason' <> 'void';

  -- One that lost its place to a ruling on another is only set aside, unless it has been played again since.
  UPDATE matches SET record = json_patch(
    json_remove(record, '$.ruling', '$.earlier[#-1]'), json_set(record -> '$.earlier[#-1]', '$.setAside', json('true'))
  ) WHERE status = 'void' AND record ->> 'ruling' = 'A ruling changed who plays here.' AND record ->> 'earlier' NOT NULL
    AND number IN (SELECT max(number) FROM matches WHERE tournament NOT NULL GROUP BY tournament, record ->> 'fixture');
  `,
  (sqlite) => {
    sqlite.exec(`
      ALTER TABLE submissions ADD COLUMN language TEXT NOT NULL DEFAULT 'typescript';
      ALTER TABLE submissions ADD COLUMN entry TEXT NOT NULL DEFAULT 'bot.ts';
      ALTER TABLE submissions ADD COLUMN bytes INTEGER NOT NULL DEFAULT 0;
      ALTER TABLE submissions ADD COLUMN jailed INTEGER NOT NULL DEFAULT 0;

      CREATE TABLE submission_files (
        submission INTEGER NOT NULL REFERENCES submissions, number INTEGER NOT NULL,
        path TEXT NOT NULL, hash TEXT NOT NULL, size INTEGER NOT NULL, PRIMARY KEY (submission, number)
      ) STRICT, WITHOUT ROWID;
      CREATE INDEX submission_files_by_hash ON submission_files (hash);

      -- A file's contents, by their SHA-256, in pieces that are each quick to write.
      CREATE TABLE pieces (
        hash TEXT NOT NULL, number INTEGER NOT NULL, piece BLOB NOT NULL, PRIMARY KEY (hash, number)
      ) STRICT;
    `);
    const read = sqlite.prepare("SELECT source FROM submissions WHERE id = ?");
    const keep = sqlite.prepare("INSERT OR IGNORE INTO pieces VALUES (?, 0, ?)");
    const list = sqlite.prepare("INSERT INTO submission_files VALUES (?, 0, 'bot.ts', ?, ?)");
    const measure = sqlite.prepare("UPDATE submissions SET bytes = ?, source = '' WHERE id = ?");
    for (const { id } of sqlite.prepare("SELECT id FROM submissions").all() as { id: number }[]) {
      // Each source was kept as JSON.
      const bytes = Buffer.from(JSON.parse((read.get([id]) as { source: string }).source));
      const hash = createHash("sha256").update(bytes).digest("hex");
      measure.run([bytes.length, id]);
      list.run([id, hash, bytes.length]);
      if (bytes.length > 0) keep.run([hash, bytes]);
    }
    sqlite.exec("ALTER TABLE submissions DROP COLUMN source");
  },
  `
  CREATE TABLE pickers (
    id INTEGER PRIMARY KEY, key_hash TEXT NOT NULL UNIQUE, nickname TEXT NOT NULL UNIQUE, address TEXT NOT NULL
  ) STRICT;

  -- A pick is on a fixture, whichever match comes to count for it.
  CREATE TABLE picks (
    picker INTEGER NOT NULL REFERENCES pickers, tournament TEXT NOT NULL REFERENCES tournaments (id),
    fixture TEXT NOT NULL, seat INTEGER NOT NULL, PRIMARY KEY (picker, tournament, fixture)
  ) STRICT, WITHOUT ROWID;
  `,
  `
  -- Each has all that a list of matches is filtered by, so that the records of those that are passed over are not read.
  CREATE INDEX matches_by_purpose ON matches (purpose, number, game, status, public_status);
  CREATE INDEX matches_by_game ON matches (game, number, status, public_status);

  CREATE INDEX appearances_by_match ON appearances (match);
  CREATE INDEX trials ON matches (record ->> '$.players[0].entrant') WHERE record ->> '$.players[0].kind' = 'trial';
  CREATE INDEX rated_matches ON matches (game, ended) WHERE purpose = 'ladder' AND status = 'finished';

  -- A game's ratings, as JSON, after the match that ended so. After a ruling, they are stale until all are rated again.
  CREATE TABLE rating_checkpoints (
    game TEXT NOT NULL, ended INTEGER NOT NULL, places TEXT NOT NULL, PRIMARY KEY (game, ended)
  ) STRICT;
  CREATE TABLE stale_ratings (game TEXT PRIMARY KEY) STRICT;

  -- How soon a bot is given its next ladder or practice match.
  CREATE TABLE tempos (bot TEXT PRIMARY KEY, record TEXT NOT NULL) STRICT;
  `,
  `
  -- A grading's matches are kept apart from all others, so that no list of matches can give them away.
  CREATE TABLE gradings (
    number INTEGER PRIMARY KEY, id TEXT NOT NULL UNIQUE, status TEXT NOT NULL, record TEXT NOT NULL, inputs TEXT NOT NULL
  ) STRICT;
  -- One that has no grading is yet to be erased.
  CREATE TABLE graded_matches (
    number INTEGER PRIMARY KEY, grading TEXT REFERENCES gradings (id), row INTEGER NOT NULL, record TEXT NOT NULL
  ) STRICT;
  CREATE INDEX graded_matches_by_row ON graded_matches (grading, row);
  CREATE TABLE graded_replays (match INTEGER PRIMARY KEY REFERENCES graded_matches, file BLOB NOT NULL) STRICT;

  -- One entrant's own due time.
  CREATE TABLE extensions (entrant INTEGER PRIMARY KEY REFERENCES entrants, due_at TEXT NOT NULL) STRICT;

  -- A tournament that is set to start at a time. When it starts, it moves to the others under the same id.
  CREATE TABLE upcoming_tournaments (id TEXT PRIMARY KEY, record TEXT NOT NULL) STRICT;

  -- Which bot a rating is of, what its owner's earlier bots had earned, and the skill after each of an entrant's matches.
  ALTER TABLE ratings ADD COLUMN code TEXT;
  ALTER TABLE ratings ADD COLUMN proven TEXT;
  CREATE TABLE rating_points (
    match INTEGER NOT NULL, entrant INTEGER NOT NULL, at INTEGER NOT NULL, skill REAL NOT NULL,
    PRIMARY KEY (match, entrant)
  ) STRICT, WITHOUT ROWID;
  -- The ladder is rated again while the server runs, as after a ruling. That gives the same ratings, and fills these in.
  DELETE FROM rating_checkpoints;
  INSERT OR IGNORE INTO stale_ratings SELECT DISTINCT game FROM ratings;

  -- A private link's token is kept as it is, so that the organiser can fetch it again.
  ALTER TABLE entrants ADD COLUMN link_token TEXT;
  CREATE UNIQUE INDEX entrants_by_link ON entrants (link_token);
  CREATE TABLE ended_tokens (
    number INTEGER PRIMARY KEY, entrant INTEGER NOT NULL REFERENCES entrants, hash TEXT NOT NULL UNIQUE
  ) STRICT;
  -- As JSON: the roster's columns for each member of a team.
  ALTER TABLE entrants ADD COLUMN members TEXT NOT NULL DEFAULT '[]';

  -- A remote bot's programs, by the hashes of their nonces, with the entrant's last version when each first came.
  CREATE TABLE programs (
    number INTEGER PRIMARY KEY, bot TEXT NOT NULL, fingerprint TEXT NOT NULL, version INTEGER NOT NULL,
    UNIQUE (bot, fingerprint)
  ) STRICT;
  INSERT INTO programs (bot, fingerprint, version)
    SELECT bot, record ->> 'fingerprint', (
      SELECT coalesce(max(version), 0) FROM submissions
      WHERE entrant = CAST(bot AS INTEGER) AND game = substr(bot, instr(bot, ':') + 1)
    ) FROM tempos WHERE record ->> 'fingerprint' IS NOT NULL;

  -- A challenge is one match that an entrant asked for, or an attempt of many at a boss.
  CREATE TABLE challenges (
    number INTEGER PRIMARY KEY, entrant INTEGER NOT NULL REFERENCES entrants, game TEXT NOT NULL, at INTEGER NOT NULL,
    rival INTEGER REFERENCES entrants, boss TEXT,
    open INTEGER NOT NULL DEFAULT 1, won INTEGER NOT NULL DEFAULT 0, record TEXT NOT NULL DEFAULT '{}'
  ) STRICT;
  CREATE INDEX challenges_by_entrant ON challenges (entrant, at);
  CREATE INDEX challenges_by_rival ON challenges (rival, at);
  CREATE INDEX challenges_by_boss ON challenges (entrant, game, boss);
  CREATE INDEX won_challenges ON challenges (entrant, game, boss, won);
  CREATE INDEX open_challenges ON challenges (open) WHERE open;
  CREATE TABLE challenge_refusals (entrant INTEGER PRIMARY KEY REFERENCES entrants) STRICT;
  `,
  `
  -- The maps that the organiser has added. The text is a JSON string, which can hold any character.
  CREATE TABLE maps (
    id TEXT PRIMARY KEY, game TEXT NOT NULL, name TEXT NOT NULL, name_key TEXT NOT NULL,
    public INTEGER NOT NULL, at TEXT NOT NULL, text TEXT NOT NULL,
    UNIQUE (game, name_key)
  ) STRICT;
  `,
];

export function migrate(sqlite: Libsql.Database, format: number): void {
  for (const migration of migrations.slice(format)) {
    if (typeof migration === "string") sqlite.exec(migration);
    else migration(sqlite);
  }
}
