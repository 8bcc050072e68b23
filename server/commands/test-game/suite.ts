// The process of `test-game`: the tests that every game must pass, and then the plug-in's own.
import { basename, join } from "node:path";
import { describe, test } from "node:test";
import { pathToFileURL } from "node:url";
import { importUserModule } from "../../../client/sdk/process/load-bot.ts";
import { messageOf } from "../../../shared/errors.ts";
import { handOutOf } from "../../games/plugins/hand-out.ts";
import { loadPlugin } from "../../games/plugins/load.ts";
import { listFolder } from "../../match/launch/bot-files.ts";
import { canRun, RUNNERS, tryStarter } from "./starters.ts";
import { tryMatches } from "./trial.ts";

const folder = process.argv[2]!;
const pack = await loadPlugin(folder);

/** Of a failure's stack, only the plug-in's own lines help its author. */
const briefly = (trial: Promise<void>) =>
  trial.catch((thrown) => {
    const stack = String((thrown?.cause ?? thrown)?.stack).split("\n");
    const own = stack.filter((line) => /^\s+at /.test(line) && line.includes(pathToFileURL(folder).href));
    const error = new Error(messageOf(thrown));
    error.stack = [`Error: ${error.message}`, ...own].join("\n");
    throw error;
  });

describe("whole matches", () => {
  const house = Object.entries(pack.bots);
  for (const [name, bot] of house) {
    test(`${name} plays with no error and no invalid action`, () => briefly(tryMatches(pack, bot, house[0]![1])));
  }
  const idler = { act: () => null };
  test("a match ends though one bot never answers", () => briefly(tryMatches(pack, idler, house[0]![1])));
  test("a match ends though no bot ever answers", () => briefly(tryMatches(pack, idler, idler)));
});

describe("starters", () => {
  for (const language of Object.keys(RUNNERS) as (keyof typeof RUNNERS)[]) {
    const own = handOutOf(pack).starters[language];
    if (!own) continue;
    const skip = !canRun(language) && `there is no ${RUNNERS[language][0]}`;
    test(`${basename(own.file)} plays with no error and no invalid action`, { skip }, () =>
      briefly(tryStarter(pack, language)),
    );
  }
});

for (const { path } of listFolder(folder).filter(({ path }) => /\.test\.m?[jt]s$/.test(path))) {
  describe(path, async () => {
    // Node 22 exits with 0 if only a group fails, so the failure gets a test.
    await importUserModule(join(folder, path)).catch((error) => {
      test("the file loads", () => Promise.reject(error));
    });
  });
}
