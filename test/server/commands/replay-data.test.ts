import { once } from "node:events";
import { expect, test } from "vitest";
import { loadPack } from "../../../server/games/catalog.ts";
import { encodeReplay } from "../../../shared/replay/file.ts";
import { ringside, scratch, startRingside } from "../../support/cli.ts";
import { AUCTION } from "../../support/guide.ts";
import { play } from "../../support/play.ts";

const rowsIn = (text) => text.trimEnd().split("\n").map(JSON.parse);

/** A replay, and the turns as its bots had them. */
async function record(name, seats, options) {
  const { game, bots } = await loadPack(name);
  const turns = [];
  function act(view, context) {
    const { round, seat, setup } = context;
    const action = bots.random.act(view, context);
    turns.push({ round, seat, view, action, setup });
    return action;
  }
  const replay = await play(game, Array(seats).fill({ act }), { options });
  return { replay, turns, bytes: encodeReplay(replay) };
}

const maze = await record("maze", 2, { rounds: 200 });

test("each row is a turn as its bot had it, and a seat that is out has none", async () => {
  const { replay, turns, bytes } = await record("royale", 4, { radius: 3, calm: 0 });
  const { players, rounds } = replay.result;
  const { code, stdout } = await ringside(["replay", "data", "a b", "--setup"], { cwd: scratch({ "a b": bytes }) });
  const rowOf = (turn) => ({
    match: "a b",
    ...turn,
    rank: players[turn.seat].rank,
    player: `bot ${turn.seat}`,
    status: "ok",
  });
  expect([code, rowsIn(stdout)]).toEqual([0, turns.map(rowOf)]);
  expect(turns.length).toBeLessThan(4 * rounds);
});

test("files that are refused give a line each and no row, and the others are read", async () => {
  const changed = structuredClone(maze.replay);
  changed.journal[150].actions[0] = "SLEEP";
  const cwd = scratch({
    a: maze.bytes,
    cut: maze.bytes.subarray(0, 99),
    changed: encodeReplay(changed),
    b: maze.bytes,
  });
  const { code, stdout, stderr } = await ringside(["replay", "data", "a", "cut", "changed", "none", "b"], { cwd });
  const rows = rowsIn(stdout);
  expect(rows.map(({ match }) => match).join("")).toBe("a".repeat(400) + "b".repeat(400));
  expect(rows[0]).not.toHaveProperty("setup");
  const causes = ["cut: The replay is cut short", "changed: The replay does not verify", "Cannot read none"];
  expect([code, stderr.trimEnd().split("\n")]).toEqual([2, causes.map((cause) => expect.stringContaining(cause))]);
});

test("it ends quietly when its reader has had enough", async () => {
  const { child, done } = startRingside(["replay", "data", "a", "a", "a", "none"], { cwd: scratch({ a: maze.bytes }) });
  await once(child.stdout, "data");
  child.stdout.destroy();
  expect(await done).toMatchObject({ code: 0, stderr: "" });
});

test("what a plug-in prints is no row", async () => {
  const cwd = scratch({ ...AUCTION, "auction/game.ts": `${AUCTION["auction/game.ts"]}\nconsole.log("hello");` });
  const run = (line) => ringside(`${line} --plugin auction`.split(" "), { cwd });
  await run("match auction --bot random --bot random --replay a");
  const { stdout, stderr } = await run("replay data a");
  expect([rowsIn(stdout)[1], stderr]).toMatchObject([{ round: 0, seat: 1, player: "random 2" }, "hello\n"]);
});
