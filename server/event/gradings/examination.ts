import { type BotCode, codeOf } from "../../../shared/code/bot-code.ts";
import type { LanguageName } from "../../../shared/code/languages.ts";
import { filesFromJson } from "../../../shared/code/wire.ts";
import { boutsLeft } from "../../../shared/grading/plan.ts";
import type { Catalog } from "../../games/catalog.ts";
import type { Examination, Sitting } from "../../grading/examiner.ts";
import type { BotSource } from "../../match/bot-source.ts";
import type { StoredGrading } from "../../store/gradings.ts";
import type { Store } from "../../store/store.ts";

export type ExaminationParts = { store: Store; catalog: Catalog };

const contained = (name: string, code: BotCode, jail: LanguageName | undefined): BotSource => {
  return { kind: "sandboxed", name, code, path: "", isJailed: jail !== undefined };
};

/** What is left to play of a stored grading. */
export function examinationOf({ store, catalog }: ExaminationParts, grading: StoredGrading): Examination {
  const { maps, benchmarks } = store.gradings.inputsOf(grading.id);
  return {
    pack: catalog.packFor(grading.plan),
    plan: { ...grading.plan, maps },
    benchmarks: benchmarks.map(({ name, files, jail }) => {
      return files ? contained(name, codeOf(filesFromJson(files)), jail) : { kind: "house", name };
    }),
    sittings: sittingsOf(store, grading),
  };
}

function* sittingsOf(store: Store, { id, plan, rows }: StoredGrading): Generator<Sitting> {
  const { db, gradings, entrants, submissions } = store;
  for (const [row, { entrant, status, submission, jail }] of rows.entries()) {
    const bouts = status === "ok" ? boutsLeft(plan, gradings.matchesOf(id, row)) : [];
    if (bouts.length === 0) continue;
    const { name } = entrants.get(entrant);
    const bot = contained(name, submissions.codeOf(submission!), jail);
    const save: Sitting["save"] = (match, replay) => db.insist(() => gradings.addMatch(id, row, match, replay));
    for (const bout of bouts) yield { ...bout, name, bot, save };
  }
}
