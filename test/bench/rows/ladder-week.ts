// The real director and store, on a fake clock. Each match lasts as long as one real sample did, and stores its replay.
import { mkdtempSync, readdirSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { mock } from "node:test";
import { Director } from "../../../server/event/director.ts";
import { botKey, Lobby } from "../../../server/event/lobby/lobby.ts";
import { Catalog } from "../../../server/games/catalog.ts";
import { Store } from "../../../server/store/store.ts";
import { createRandom } from "../../../shared/random.ts";
import { encodeReplay } from "../../../shared/replay/file.ts";
import { recordMatch } from "../../support/replays.ts";
import { FakeTime } from "../../support/time.ts";
import { bigZombiesMatches } from "../big-matches.ts";
import { whole } from "../load/server.ts";
import type { Row } from "../row.ts";

const BOTS = 30;
const DAY_MS = 86_400_000;
/** The clock moves by so much at a time. */
const STEP_MS = 30_000;
const MB = 2 ** 20;

/** Answer times are noise that no format can pack, so they must be there. */
function sampleOf(replay, name) {
  const random = createRandom("ladder", "answer times");
  const receipt = () => ({ status: "ok", tookMs: random.below(600) / 10, allowedMs: 5100, bankMs: 5000 });
  for (const entry of replay.journal) entry.receipts = entry.receipts.map(receipt);
  const { spec, journal, result } = replay;
  const [file, journalBytes] = [encodeReplay(replay), JSON.stringify(journal).length];
  return { name, spec, result, file, journalBytes, lengthMs: journal.length * spec.clock.tickMs };
}

const houseSample = async (game, bots) => sampleOf((await recordMatch(game, bots, { seed: "1" })).replay, bots[0]);

/** Starts a server on the store, and gives how to kill it. */
async function startServer({ store, catalog, time, sample, settings, tokens, onStart }) {
  let isAlive = true;
  const own = { now: () => time.now(), at: (when, callback) => time.at(when, () => isAlive && callback()) };
  const nothing = () => {};
  function host({ match, spec }, recorder) {
    const players = spec.players.map((name, seat) => ({
      ...sample.result.players.at(seat % sample.result.players.length),
      name,
    }));
    const cancel = own.at(time.now() + sample.lengthMs, () => {
      recorder.finish({ ...sample.result, players });
      store.journals.fold(store.matches.get(match).number, sample.file);
      recorder.release();
    });
    const callOff = () => queueMicrotask(() => recorder.release(cancel()));
    return { begin: onStart, setPace: nothing, callOff };
  }
  const lobby = new Lobby();
  const director = new Director({ store, catalog, lobby, host, time: own, organiserToken: "token" });
  const { game } = settings;
  director.commands.changeSettings(settings);
  director.begin();
  for (let bot = 0; bot < BOTS; bot++) {
    const { id, token } = await director.commands.admitBot({ name: `bot ${bot}`, game, token: tokens[bot] }, "here");
    tokens[bot] = token;
    lobby.enter(botKey(id, game), { isResponsive: true, takeSeat: nothing });
  }
  return () => {
    isAlive = false;
  };
}

async function week(sample, settings = {}) {
  const data = mkdtempSync(join(tmpdir(), "ringside-bench-"));
  const [store, catalog, time, tokens] = [new Store(data), await Catalog.load(), new FakeTime(STEP_MS), []];
  const date = mock.method(Date, "now", () => time.now());
  const folderBytes = () => readdirSync(data).reduce((sum, file) => sum + statSync(join(data, file)).size, 0);
  let peakBytes = 0;
  function onStart() {
    peakBytes = Math.max(peakBytes, folderBytes() + store.matches.open().length * sample.journalBytes);
  }
  const { game, map } = sample.spec;
  // Only the latest exhibitions are kept, so a day of them leaves as much as a week.
  for (let day = 0; day < 7; day++) {
    const kill = await startServer({
      store,
      catalog,
      time,
      sample,
      settings: { game, map, exhibition: day === 6, ...settings },
      tokens,
      onStart,
    });
    await time.pass(DAY_MS);
    kill();
  }
  date.mock.restore();
  const count = (purpose) => store.db.value("SELECT count(*) FROM matches WHERE purpose = ?", purpose);
  const measured = {
    peakBytes,
    ladder: count("ladder"),
    practice: count("practice"),
    exhibitions: count("exhibition"),
  };
  const matchBytes = store.matches.bytesOf(store.matches.list({ status: "finished" }, 1)[0]);
  rmSync(data, { recursive: true });
  return { ...measured, matchBytes };
}

async function rowOf(sample, settings = {}): Promise<Row> {
  const { peakBytes, ladder, practice, exhibitions, matchBytes } = await week(sample, settings);
  const { name, spec, lengthMs } = sample;
  const [atOnce, restMs] = settings.ladder === false ? [BOTS, 2000] : [Math.floor(BOTS / spec.players.length), 1000];
  const unEased = (atOnce * 7 * DAY_MS) / (lengthMs + restMs);
  return {
    work:
      `A week of ${settings.ladder === false ? "practice alone" : "ladder, practice and exhibitions"} in ${spec.game}: ${BOTS} unchanged bots and ` +
      `a restart each day, on a fake clock; each match stores a real replay (${name}, ${whole(matchBytes / 1024)} KB in all)`,
    measured:
      `${whole(peakBytes / MB)} MB of data folder at most, counting whole journals for those in play; ` +
      `${whole(ladder)} ladder matches, ${whole(practice)} of practice and ${exhibitions} exhibitions kept`,
    baseline: `At the release's steady pace, by arithmetic: ${whole(unEased)} matches, ${whole((unEased * matchBytes) / MB)} MB`,
    target: "under 500 MB",
    holds: peakBytes < 500e6,
  };
}

export default async function ladderWeekRows(): Promise<Row[]> {
  const zombies = (await bigZombiesMatches()).map(({ name, replay }) => sampleOf(replay, name));
  const [heaviest] = zombies.sort((a, b) => b.file.length - a.file.length);
  return [
    await rowOf(await houseSample("maze", ["planner", "planner"])),
    await rowOf(await houseSample("royale", Array(4).fill("hunter"))),
    await rowOf(heaviest),
    await rowOf(heaviest, { ladder: false }),
  ];
}
