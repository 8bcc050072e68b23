import { codeOf } from "../../../shared/code/bot-code.ts";
import { checkCodePlays } from "../../../shared/code/robot-player.ts";
import { filesFromJson, filesToJson } from "../../../shared/code/wire.ts";
import { InputError, Refusal } from "../../../shared/errors.ts";
import type { NewGradingRequest } from "../../../shared/event/gradings.ts";
import { planGrading } from "../../../shared/grading/plan.ts";
import { quote } from "../../../shared/input.ts";
import { cleanName } from "../../../shared/names.ts";
import { checkCode, needsJail } from "../../match/languages.ts";
import { momentOf } from "../../match/referee/time.ts";
import { newId, newSeed } from "../../secrets.ts";
import { checkTotal, isOutdated, newcomersOf, rowOf } from "../gradings/rows.ts";
import { withTexts } from "../maps.ts";
import type { Parts } from "../parts.ts";
import { requestOf } from "../terms.ts";

const KEPT_LIMIT = 100;

/** Checks the benchmarks, and then grades the hand-ins as they stand. Gives the grading's id. */
export async function startGrading(parts: Parts, request: NewGradingRequest): Promise<string> {
  const { store, catalog, settings, players, scheduler, time, uploads } = parts;
  const { game, against, matches, entrants, maps, seed = newSeed(), ...given } = request;
  const benchmarks = await Promise.all(against.map((benchmark) => checkBenchmark(parts, game, benchmark)));
  const { map, ...terms } = requestOf(settings.termsFor(game, { ...given, tickMs: 0 }));
  const { maps: boards, ...plan } = planGrading(catalog.game(game), {
    ...{ ...terms, seed, matches },
    benchmarks: benchmarks.map(({ name }) => name),
    maps: withTexts(parts, game, maps ?? (map ? [map] : [])),
  });
  await uploads.settledBy(momentOf(time));
  const chosen = new Set(entrants?.map((name) => players.entrantNamed(name)) ?? store.entrants.list());
  const rows = [...chosen].map((entrant) => rowOf(parts, entrant, game));
  if (rows.every(({ status }) => status === "missing"))
    throw new Refusal("not-now", "There is no hand-in to grade for this game.");
  checkTotal(plan, rows);
  if (store.gradings.ids().length >= KEPT_LIMIT) {
    throw new Refusal("too-many", `An event keeps ${KEPT_LIMIT} gradings: delete one first.`);
  }
  const record = {
    ...{ id: newId(), createdAt: momentOf(time), plan, rows, isOfEveryone: entrants === undefined },
    jailedBenchmarks: benchmarks.flatMap(({ jail }) => jail ?? []),
  };
  scheduler.commit(() => store.gradings.add(record, { maps: boards, benchmarks }));
  return record.id;
}

/** Grades again, on the same terms, each row that is outdated or incomplete, and those who have entered since. */
export async function updateGrading(parts: Parts, id: string): Promise<void> {
  const { store, gradings, scheduler, time, uploads } = parts;
  await uploads.settledBy(momentOf(time));
  const grading = gradings.find(id);
  if (grading.status === "running") throw new Refusal("not-now", "That grading has not finished yet.");
  const { game } = grading.plan;
  const rows = [...grading.rows];
  const isIncomplete = new Set(store.gradings.incompleteRows(id));
  const redone = [...rows.keys()].filter((at) => isIncomplete.has(at) || isOutdated(parts, rows[at]!, game));
  for (const at of redone) rows[at] = rowOf(parts, store.entrants.get(rows[at]!.entrant), game);
  rows.push(...newcomersOf(parts, grading).map((entrant) => rowOf(parts, entrant, game)));
  checkTotal(grading.plan, rows);
  scheduler.commit(() => store.gradings.reopen(id, rows, redone));
}

async function checkBenchmark(parts: Parts, game: string, benchmark: NewGradingRequest["against"][number]) {
  const { catalog, settings, jails } = parts;
  if (typeof benchmark === "string") {
    catalog.checkHouseBot(game, benchmark);
    return { name: benchmark };
  }
  const name = cleanName(benchmark.name);
  try {
    const code = codeOf(filesFromJson(benchmark.files));
    checkCodePlays(game, code);
    const jail = needsJail(code, settings.now.pythonInJail) ? code.language : undefined;
    await (jail ? jails.of(jail).check(code) : checkCode(code));
    return { name, files: filesToJson(code.files), jail };
  } catch (error) {
    throw error instanceof InputError ? new InputError(`The benchmark ${quote(name)}: ${error.message}`) : error;
  }
}
