// Tournaments, picks and gradings.
import { join } from "node:path";
import { scratch } from "../../support/cli.ts";
import { command, IDLE, many, names, onPausedServer, text, tokenOf, tryEdge, tryFilling } from "../edges.ts";
import { writeWideZip } from "../zips.ts";

const SWISS = { game: "maze", format: "swiss", entrants: names(4) };
const GRADING = { game: "maze", against: ["random"], matches: 1, rounds: 1 };
const GRADE = "grade maze --against random --matches 1 --rounds 1 --jobs 1 --bots";

/** On a paused server with 1,024 entrants, of whom the first few have handed in. */
const inClass = (trial, handIns = 0) =>
  onPausedServer(async (server, limit) => {
    for (const name of names(handIns))
      await server.post("me/maze/versions", { source: IDLE }, await tokenOf(server, name));
    await server.post("roster", { csv: names(1024).join("\n") });
    await trial(server, limit);
  });

const tournamentEdge = (changesOf, cause, far) =>
  inClass((server, limit) =>
    tryEdge(limit, (size) => server.post("tournaments", { ...SWISS, ...changesOf(size) }), cause, far),
  );

const gradingEdge = (changesOf, cause, { far, handIns = 1 } = {}) =>
  inClass(
    (server, limit) =>
      tryEdge(limit, (size) => server.post("gradings", { ...GRADING, ...changesOf(size) }), cause, far),
    handIns,
  );

const benchmarks = (count) => many(count, (at) => ({ name: `mark ${at}`, files: { "bot.ts": IDLE } }));

export const CONTESTS = {
  "Tournaments running": inClass((server, limit) =>
    tryFilling(limit, () => server.post("tournaments", SWISS), /429 At most 32/),
  ),
  "Tournaments set for a time": inClass((server, limit) => {
    const startAt = new Date(Date.now() + 86_400_000).toISOString();
    return tryFilling(limit, () => server.post("tournaments", { ...SWISS, startAt }), /429 .*64/);
  }),
  "Maps of a tournament": tournamentEdge((count) => ({ maps: Array(count).fill("small") }), "at most 128"),
  "Entrants in a round robin": tournamentEdge(
    (count) => ({ format: "round-robin", entrants: names(count) }),
    "at most 128",
    1024,
  ),
  "Matches in a series": tournamentEdge((bestOf) => ({ bestOf }), "at most 15"),
  "Play-offs": tournamentEdge((playOffs) => ({ playOffs }), "at most 5"),
  "Swiss rounds": tournamentEdge((swissRounds) => ({ swissRounds, entrants: names(1024) }), "at most 30"),
  "Survival maps": tournamentEdge((survivalMaps) => ({ format: "survival", survivalMaps }), "at most 30"),
  "Advance ratio": tournamentEdge((advanceRatio) => ({ format: "groups", advanceRatio }), "at most 32"),

  "Key of a picker": inClass(async (server, limit) => {
    const { id } = await server.post("tournaments", SWISS);
    async function look(length) {
      const { body } = await server.request("GET", `picks/${id}?picker=${text(length)}`, undefined, null);
      if (body.error) throw new Error(body.error);
    }
    await tryEdge(limit, look, "at most 200", 15_000);
  }),

  "Hand-ins in a grading"(limit) {
    // An empty file is a hand-in that does not start, and so costs no match.
    const filesOf = (count) => Object.fromEntries(many(count, (at) => [`class/${at}.txt`, ""]));
    const grade = (count) => command(`${GRADE} class`, scratch({ ...filesOf(count - 1), "class/ada.ts": IDLE }));
    return tryEdge(limit, grade, "over the limit of 1024", limit * 10);
  },
  Benchmarks: gradingEdge((count) => ({ against: benchmarks(count) }), "at most 8"),
  "Matches against each benchmark": gradingEdge((matches) => ({ matches }), "at most 200"),

  "Zip given to `ringside grade`"(limit) {
    const cwd = scratch();
    function grade(bytes) {
      writeWideZip(join(cwd, "class.zip"), { "ada.ts": IDLE, "bo.ts": IDLE }, bytes);
      return command(`${GRADE} class.zip`, cwd);
    }
    return tryEdge(limit, grade, "larger than the limit", 4e9);
  },

  "Matches of a grading on a server": gradingEdge(
    (total) => ({ against: benchmarks(5), matches: Math.ceil(total / 5 / 50) }),
    "over the limit of 25,000",
    { far: 50_000, handIns: 50 },
  ),
  "Gradings kept on a server": inClass(
    (server, limit) => tryFilling(limit, () => server.post("gradings", GRADING), /429 .*100 gradings/),
    1,
  ),
};
