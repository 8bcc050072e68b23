import { expect, test } from "vitest";
import { z } from "zod";
import { loadPack } from "../../../server/games/catalog.ts";
import { schemasOf } from "../../../server/games/json-schemas.ts";
import { checkGame } from "../../../server/games/plugins/check.ts";
import { createRandom } from "../../../shared/random.ts";
import { anyAction } from "../../support/any-actions.ts";
import { play } from "../../support/play.ts";
import { startServer } from "../../support/server.ts";

const asJson = (value) => JSON.parse(JSON.stringify(value));

/** Checks that know nothing of the game but its JSON. */
function checksOf(pack) {
  const checks = Object.entries(asJson(schemasOf(pack))).map(([name, schema]) => [name, z.fromJSONSchema(schema)]);
  return Object.fromEntries(checks);
}

test("/api/games has each game's schemas, packed or not", async () => {
  const server = await startServer();
  const games = await server.get("games");
  expect(games.map(({ name }) => name)).toEqual(["maze", "royale", "zombies"]);
  for (const { name, schemas } of games) expect(schemas).toEqual(await server.get(`games/${name}/schemas`));
  expect(JSON.stringify(games)).not.toContain('"key"');
  const packed = await fetch(`${server.url}/api/games`, { headers: { "accept-encoding": "gzip" } });
  expect([packed.headers.get("content-encoding"), await packed.json()]).toEqual(["gzip", games]);
});

test.for([
  ["maze", 3, { rounds: 60 }],
  ["royale", 4, { radius: 3 }],
  ["zombies", 2, { rounds: 60, penalty: "forgive" }],
  ["zombies", 1, { rounds: 20 }],
])("all that is sent in a match of %s with %i seats fits its schemas", async ([name, seats, options]) => {
  const pack = await loadPack(name);
  const checks = checksOf(pack);
  const random = createRandom("1", "actions");
  const house = Object.values(pack.bots)[1];
  let turns = 0;
  async function act(view, context) {
    const action = await house.act(view, context);
    if (context.round === 0) checks.setup.parse(asJson(context.setup));
    checks.view.parse(asJson(view));
    for (const one of [action, anyAction[name](random, view)]) if (one) checks.action.parse(asJson(one));
    turns++;
    return action;
  }
  await play(pack.game, Array(seats).fill({ act }), { options, keepJournal: false });
  expect(turns).toBeGreaterThanOrEqual(20);
});

test.for([
  ["maze", ["JUMP", 3, {}]],
  ["royale", ["UP", { shoot: 16 }, { shoot: "1" }, { shoot: 1, move: "N" }, {}]],
  [
    "zombies",
    [
      [],
      { robot: [] },
      { 1: {} },
      { 1: [{ do: "fly" }] },
      { 1: [{ do: "attack" }] },
      { 1: [{ do: "attack", at: [1, 2], target: 3 }] },
      { 1: [{ do: "repair", at: [1] }] },
    ],
  ],
])("what %s refuses or never sends does not fit", async ([name, actions]) => {
  const pack = await loadPack(name);
  const { game } = pack;
  const checks = checksOf(pack);
  for (const action of actions) {
    expect([action, game.actionSchema.validate(action), checks.action.validate(action)]).toEqual([
      action,
      false,
      false,
    ]);
  }
  const state = game.start({ seed: "1", seats: 2, options: game.options.parse({}) });
  for (const part of ["setup", "view"]) {
    const sent = asJson(game[part](state, 0));
    for (const field of Object.keys(sent)) {
      const wrong = [undefined, "text"].map((value) => asJson({ ...sent, [field]: value }));
      expect([field, ...wrong.map((one) => checks[part].validate(one))]).toEqual([field, false, false]);
    }
  }
});

test("a plug-in's setup is guessed if it has no schema, and is held to one that it has", async () => {
  const { game } = await loadPack("maze");
  const plugin = { ...game, setup: () => ({ size: 3, row: [1, null], names: ["a"] }), setupSchema: undefined };
  expect(schemasOf({ game: plugin }).setup).toMatchObject({
    description: expect.stringContaining("Guessed"),
    properties: { size: { type: "number" }, row: { items: {} }, names: { items: { type: "string" } } },
  });
  expect(() => checkGame({ ...plugin, setupSchema: z.object({ size: z.string() }) })).toThrow(
    "setup().size is 3, but must be text.",
  );
});

test("a schema that cannot be written accepts anything, and says why", async () => {
  const { game } = await loadPack("maze");
  const actionSchema = z.union([z.int().meta({ id: "move" }), z.string().meta({ id: "move" })]);
  const { action } = schemasOf({ game: { ...game, actionSchema } });
  expect(action).toEqual({ description: expect.stringContaining("Duplicate schema id") });
});
