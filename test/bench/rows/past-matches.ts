import { cpSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import Database from "libsql";
import { encodeReplay } from "../../../shared/replay/file.ts";
import { bigZombiesMatches } from "../big-matches.ts";
import { whole, withServer } from "../load/server.ts";
import type { Row } from "../row.ts";

const VIEWERS = 16;
const MANY_VIEWERS = 32;
const SMALL_HEAP = { NODE_OPTIONS: "--max-old-space-size=512" };

/** Has the release play matches of one round, and then puts these replays in their places. Resolves to their ids. */
export async function storeMatches(folder, replays, count) {
  const [ids, draft] = [[], `${folder}-draft`];
  const play = async (server) => {
    while (ids.length < count) {
      ids.push(await server.order({ game: "zombies", players: ["random", "random"], rounds: 1, tickMs: 0 }));
      await server.finished(`matches/${ids.at(-1)}`, 20);
      await server.replay(ids.at(-1));
    }
    cpSync(server.data, draft, { recursive: true });
  };
  await withServer(play, { build: "release" });
  const db = new Database(join(draft, "ringside.db"));
  const files = replays.map((replay) => Buffer.from(encodeReplay(replay)));
  for (const [nth, id] of ids.entries()) {
    const { spec, result } = replays[nth % replays.length];
    const change = (sql, value) => db.prepare(`${sql} = (SELECT number FROM matches WHERE id = ?)`).run([value, id]);
    change("UPDATE specs SET spec = ? WHERE match", JSON.stringify(spec));
    change("UPDATE replays SET file = ? WHERE match", files[nth % replays.length]);
    change("UPDATE matches SET record = json_set(record, '$.result', json(?)) WHERE number", JSON.stringify(result));
  }
  // Closing it would remove its log, which a server misses.
  cpSync(draft, folder, { recursive: true });
  db.close();
  rmSync(draft, { recursive: true });
  return ids;
}

export function measure(folder, ids, options) {
  const view = async (server) => {
    const viewers = server.load("viewers.ts");
    await viewers.ask("cpuMs");
    await server.ask("takeLongestStallMs");
    const begun = performance.now();
    const served = await viewers.ask("viewAll", server.url, ids);
    const seconds = (performance.now() - begun) / 1000;
    // Only a server that has aborted leaves everyone unserved.
    if (served === 0) return { served, seconds };
    return { served, seconds, peakMb: await server.ask("peakMb"), stallMs: await server.ask("takeLongestStallMs") };
  };
  return withServer(view, { ...options, fill: (data) => cpSync(folder, data, { recursive: true }) });
}

const inWords = ({ served, seconds, peakMb, stallMs }) =>
  served === 0
    ? "nobody served"
    : `${served} served in ${seconds.toFixed(1)} s; ${whole(peakMb)} MB; longest stall ${whole(stallMs)} ms`;

export default async function pastMatches(): Promise<Row[]> {
  const long = (await bigZombiesMatches()).filter(
    ({ replay }) => replay.journal.length >= 2500 && replay.spec.players.length === 2,
  );
  const folder = mkdtempSync(join(tmpdir(), "ringside-bench-"));
  try {
    const ids = await storeMatches(
      folder,
      long.map(({ replay }) => replay),
      MANY_VIEWERS,
    );
    const few = await measure(folder, ids.slice(0, VIEWERS), { env: SMALL_HEAP });
    const many = await measure(folder, ids, { env: SMALL_HEAP });
    const release = await measure(folder, ids.slice(0, VIEWERS), { build: "release" });
    const rowOf = (count, measured) => ({
      work: `${count} viewers each open another finished zombies match of over 2,500 rounds (${long[0].name} and the like), under a 512 MB heap`,
      measured: inWords(measured),
      target: "all served, in 512 MB; no stall over 100 ms",
      holds: measured.served === count && measured.peakMb <= 512 && measured.stallMs <= 100,
    });
    return [
      { ...rowOf(VIEWERS, few), baseline: `the release, with no limit on its heap: ${inWords(release)}` },
      rowOf(MANY_VIEWERS, many),
    ];
  } finally {
    rmSync(folder, { recursive: true });
  }
}
