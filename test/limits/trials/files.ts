// Rosters and replays.
import { readFileSync, truncateSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import { expect } from "vitest";
import { packagePath } from "../../../server/paths.ts";
import { scratch } from "../../support/cli.ts";
import { command, expectRefusal, many, names, onPausedServer, requestEdge, text } from "../edges.ts";

const rosterEdge = (csvOf, cause, far) =>
  requestEdge((server, size) => server.post("roster", { csv: csvOf(size), teams: true }), cause, far);

/** Enters a roster with these headings after `name`, and gives its warnings and the headings that were kept. */
async function enter(server, headings) {
  const { warnings = [] } = await server.post("roster", { csv: `name,${headings}\nada,${headings.map(() => "1")}` });
  return { warnings, kept: `${await server.get("roster.csv")}`.match(/x\w*/g) };
}

const REPLAY = packagePath("test/fixtures/replays/maze-1.ringside");
const verify = (cwd) => command("replay verify big.ringside", cwd);

export const FILES = {
  "Rows of a roster": rosterEdge((count) => names(count).join("\n"), "limit of 1024", 90_000),
  "Lines of a roster, with the empty ones": rosterEdge(
    (count) => `${"\n".repeat(count - 1)}ada`,
    "100000 lines",
    999_000,
  ),
  "Length of a roster": rosterEdge((length) => "name,note\nada,".padEnd(length, "x"), "a million characters", 8e6),

  "Columns of a roster": onPausedServer(async (server, limit) => {
    for (const count of [limit, limit + 1, 50_000]) {
      const headings = many(count - 1, (at) => `x${at}`);
      const { warnings, kept } = await enter(server, headings);
      expect(kept).toEqual(headings.slice(0, limit - 1));
      expect(warnings.includes("Only the first 100 columns are kept.")).toBe(count > limit);
    }
  }),

  "Heading of a column": onPausedServer(async (server, limit) => {
    for (const length of [limit, 900_000]) expect((await enter(server, [text(length)])).kept).toEqual([text(limit)]);
  }),

  async "Size of a replay, packed or unpacked"(limit) {
    const zeros = gzipSync(Buffer.alloc(limit / 8));
    const cwd = scratch({ "big.ringside": Buffer.concat([readFileSync(REPLAY), ...Array(800).fill(zeros)]) });
    await expectRefusal(() => verify(cwd), "unpacks to more than 128 MB");
    for (const bytes of [limit + 1, limit * 100]) {
      truncateSync(join(cwd, "big.ringside"), bytes);
      await expectRefusal(() => verify(cwd), "larger than the limit");
    }
  },

  // The file repeats one long action, and then breaks off. So below the limit it is refused only as edited.
  async "Values in an unpacked replay"(limit) {
    const [header] = `${gunzipSync(readFileSync(REPLAY))}`.split("\n");
    const templates = [{ value: Array(50_000).fill(null), columns: [] }];
    function verifyWith(values) {
      const track = many(Math.round(values / 50_000), () => [0, 0]).flat();
      const lines = [header, '["digest"]', JSON.stringify({ templates, tracks: [["", track]] }), "{}", ""];
      return verify(scratch({ "big.ringside": gzipSync(lines.join("\n")) }));
    }
    for (const values of [limit, limit * 1000]) await expectRefusal(() => verifyWith(values), "too large");
    await expectRefusal(() => verifyWith(limit * 0.99), "edited");
  },
};
