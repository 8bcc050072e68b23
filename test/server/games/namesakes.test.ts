import { join } from "node:path";
import { expect, test } from "vitest";
import { Catalog } from "../../../server/games/catalog.ts";
import { linkRules } from "../../../server/games/plugins/link.ts";
import { ringside, scratch } from "../../support/cli.ts";
import { AUCTION } from "../../support/guide.ts";

const auctionWith = (members) => {
  const text = AUCTION["auction/game.ts"].replace("digest:", `${members}, digest:`);
  return join(scratch({ ...AUCTION, "auction/game.ts": text }), "auction");
};
const load = async (members) => (await Catalog.load([auctionWith(members)], "")).pack("auction");

test.each([
  ["model", '"english"'],
  ["model", "null"],
  ["model", "{ actions: () => [] }"],
  ["toMove", "0"],
  ["toMove", "() => 1"],
  ["toMove", "(text) => text.split(' ')"],
  ["setupSchema", '{ type: "object" }'],
  ["setupSchema", "z.object({ other: z.int() })"],
])("a plug-in's own %s of %s is ignored, with a warning", async (name, value) => {
  const { game, refereed, warnings } = await load(`${name}: ${value}`);
  expect([game[name], refereed[name]]).toEqual([undefined, undefined]);
  expect(warnings).toEqual([expect.stringContaining(`game.ts: Ringside ignores ${name}, as it is not`)]);
});

test("a game with no model still has the toMove and setupSchema that fit", async () => {
  const { game, warnings } = await load("toMove: () => [0], setupSchema: z.object({})");
  expect([game.toMove(), game.setupSchema.parse({}), warnings]).toEqual([[0], {}, []]);
});

const USES_THEM = "model: { scale: 3 }, toMove: () => 2, budgetScale() { return this.model.scale * this.toMove(); }";

test("the game itself still sees its own members, on the server and in the page", async () => {
  const pack = await load(USES_THEM);
  const inPage = new Function((await linkRules(pack)).replace(/export default (?=\(function)/, "return "))();
  for (const game of [pack.refereed, inPage]) {
    expect([game.model, game.toMove, game.budgetScale()]).toEqual([undefined, undefined, 6]);
  }
});

test("such a game plays the very match that it plays without them", async () => {
  const args = ["match", "auction", "--bot", "random", "--bot", "thrifty", "--seed", "1", "--json", "--plugin"];
  const [plain, own] = await Promise.all(["x: 0", USES_THEM].map((one) => ringside([...args, auctionWith(one)])));
  expect([own.code, JSON.parse(own.stdout).players]).toEqual([0, JSON.parse(plain.stdout).players]);
  expect(own.stderr.match(/Ringside ignores \w+/g)).toEqual(["Ringside ignores model", "Ringside ignores toMove"]);
});

test.each([
  ["tomove", "toMove"],
  ["toMoves", "toMove"],
  ["modle", "model"],
  ["budgetscal", "budgetScale"],
  ["helper", undefined],
])("a member named %s is taken for a misspelling of %s", async (name, meant) => {
  const { warnings } = await load(`${name}: () => 1`);
  const said = warnings.map((warning) => warning.split("game.ts: ")[1]);
  expect(said).toEqual(meant ? [`Ringside ignores ${name}. Did you mean ${meant}?`] : []);
});
