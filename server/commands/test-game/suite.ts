// The process of `test-game`: the tests that every game must pass, and then the plug-in's own.
import { join } from "node:path";
import { describe, test } from "node:test";
import { importUserModule } from "../../../client/sdk/process/load-bot.ts";
import { loadPlugin } from "../../games/plugins/load.ts";
import { listFolder } from "../../match/launch/bot-files.ts";
import { tryMatches } from "./trial.ts";

const folder = process.argv[2]!;
const pack = await loadPlugin(folder);

describe("whole matches", () => {
  const house = Object.entries(pack.bots);
  for (const [name, bot] of house) {
    test(`${name} plays with no error and no invalid action`, () => tryMatches(pack, bot, house[0]![1]));
  }
  const idler = { act: () => null };
  test("a match ends though one bot never answers", () => tryMatches(pack, idler, house[0]![1]));
  test("a match ends though no bot ever answers", () => tryMatches(pack, idler, idler));
});

for (const { path } of listFolder(folder).filter(({ path }) => /\.test\.m?[jt]s$/.test(path))) {
  describe(path, async () => void (await importUserModule(join(folder, path))));
}
