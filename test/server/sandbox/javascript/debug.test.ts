import { expect, test } from "vitest";
import { BotRunner } from "../../../../client/sdk/bot-runner.ts";
import { zombies } from "../../../../client/sdk/helpers.ts";
import { loadPack } from "../../../../server/games/catalog.ts";
import { playLocally } from "../../../../server/match/offline/play.ts";
import { specify } from "../../../../shared/match/spec.ts";
import { play } from "../../../support/play.ts";
import { acting, codeFrom } from "../../../support/sandbox.ts";
import { open } from "./support.ts";

test("notes are sorted by piece in the same way in the sandbox and outside it", async () => {
  const body = `["all"].forEach(context.debug);
    context.debug({ piece: 0, text: "one" });
    context.debug({ piece: "__proto__", dots: [{ at: [1, 2] }] });
    context.debug({ piece: "0", text: "two" });`;
  const expected = '{"text":"all","pieces":{"0":{"text":"one\\ntwo"},"__proto__":{"dots":[{"at":[1,2]}]}}}';
  const runner = new BotRunner({ act: new Function("view", "context", body) }, { botSeed: "" }, null, console.error);
  for (const { debug } of [await runner.answer({}), await open(acting(body)).turn()]) {
    expect(JSON.stringify(debug)).toBe(expected);
  }
});

test("an army of 150 can write fifty notes for each robot in the sandbox", async () => {
  const { debug } = await open(
    acting("for (let i = 0; i < 7500; i++) context.debug({ piece: i % 150, text: 'a' });"),
  ).turn();
  expect(Object.keys(debug.pieces)).toHaveLength(150);
});

/** Its robots walk by the steps that are left of a block, so the digest shows every step that `debug` took. */
const TALKER = `import { zombies } from "ringside";
function gauge() {
  const times = Array.from({ length: 10_000 }, Date.now);
  return times.lastIndexOf(times[0]);
}
export default zombies.perRobot((rc) => {
  rc.debug("robot " + rc.id);
  rc.debug({ dots: [{ at: [rc.x, rc.y] }] });
  const direction = zombies.DIRECTIONS[gauge() % 8];
  if (rc.isCoreReady() && rc.canMove(direction)) rc.move(direction);
});`;

test("a robot's notes are its own, and take the steps that they took when they were anonymous", async () => {
  const pack = await loadPack("zombies");
  const terms = { seed: "1", map: { name: "skirmish" }, options: { rounds: 20 } };
  const spec = specify(pack.game, { players: ["a", "b"], clock: { tickMs: 0 }, ...terms });
  const bots = [
    { kind: "sandboxed", name: "a", code: codeFrom(TALKER) },
    { kind: "house", name: "random" },
  ];
  const notes = [];
  const { digest } = await playLocally(pack, spec, bots, { note: (note) => notes.push(note) });
  expect(digest).toBe("73e87f01");

  const outside = [];
  const talker = zombies.perRobot((robot) => robot.debug(`robot ${robot.id}`));
  const listener = { act: (view, context) => talker.act(view, { ...context, debug: (note) => outside.push(note) }) };
  await play(pack.game, [listener, pack.bots.random], { ...terms, options: { rounds: 1 } });
  const inside = Object.entries(notes[0].debug.pieces).map(([id, { text }]) => ({ piece: +id, text }));
  expect(inside).toEqual(outside.sort((a, b) => a.piece - b.piece));
  expect(inside[0].text).toBe(`robot ${inside[0].piece}`);
});
