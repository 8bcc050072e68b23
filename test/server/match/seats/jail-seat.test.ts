import { expect, vi } from "vitest";
import { Jails } from "../../../../server/match/jails.ts";
import { MB } from "../../../../server/sandbox/limits.ts";
import { MemoryPool } from "../../../../server/sandbox/memory-pool.ts";
import { starter } from "../../../support/bots.ts";
import { descendantsOf, jailedMatch, jailTest, playJailed, stateOf } from "../../../support/jail.ts";
import { until } from "../../../support/server.ts";

let opened;
const jails = () => (opened ??= Jails.open([], ["python"]));
const acting = (body) => ({
  "bot.py": `import ringside\ndef act(view, context):\n    ${body}\nringside.run(act, game="maze")`,
});

const jailedBot = () => descendantsOf(process.pid).findLast((pid) => stateOf(pid) === "T");

jailTest("a bot is stopped between its turns, whether it has answered or is late", async () => {
  const files = acting("for _ in range(10**10 if context.round == 1 else 0): pass");
  const { journal } = await playJailed(await jails(), files, {
    ...{ rounds: 2, clock: { deadlineMs: 300, bankMs: 0 } },
    record: () => until(jailedBot),
  });
  expect(journal.map(({ receipts }) => receipts[0].status)).toEqual(["ok", "late"]);
});

jailTest("a match waits for room, can be called off meanwhile, and gives its room back", async () => {
  const pool = new MemoryPool(1000 * MB);
  const files = { "bot.py": starter("python/maze.py") };
  const open = async () => jailedMatch(await jails(), files, { rounds: 3, pool });
  const [first, second, third] = [await open(), await open(), await open()];
  const hold = vi.spyOn(pool, "heldBytes", "get");
  first.referee.setPaused(true);
  const playing = [first.play()];
  await until(jailedBot);
  hold.mockClear();
  playing.push(second.play(), third.play());
  await until(() => hold.mock.calls.length >= 2);

  second.referee.callOff();
  expect(await playing[1]).toMatchObject({ result: null, journal: [] });
  expect(third.journal).toEqual([]);
  first.referee.setPaused(false);
  expect((await playing[2]).result.rounds).toBe(3);
  expect(pool.heldBytes).toBe(0);
});

jailTest.for([
  ["4 MB", `print("x" * 5_000_000)`],
  ["100000 lines", `print("\\n" * 110_000)`],
])("a bot that prints more than %s in a turn is ended", async ([limit, flood]) => {
  const { journal } = await playJailed(await jails(), acting(flood), { rounds: 3 });
  expect(journal[2].receipts[0].fault).toBe(`the jail ended it, as it printed more than ${limit} in one turn.`);
});

jailTest("the cap on output is for each turn", async () => {
  const { result } = await playJailed(await jails(), acting(`print("x" * 900_000)`), { rounds: 8 });
  expect(result.players[0].faults.late).toBe(0);
});

jailTest("a throw and a crash each lead to their line", async () => {
  const search = "def deep():\n    return {}['key']";
  const thrown = await playJailed(
    await jails(),
    { ...acting("import search; search.deep()"), "search.py": search },
    { rounds: 1 },
  );
  const crashed = await playJailed(
    await jails(),
    { "bot.py": "import search\nprint('half a', end='')\nsearch.deep()", "search.py": search },
    { rounds: 1 },
  );
  for (const { notes } of [thrown, crashed]) {
    expect(notes[0]).toMatchObject({ round: 0, error: { message: "KeyError: 'key'", file: "search.py", line: 2 } });
  }
});

jailTest("an endless loop leads to its line, and to the round in which it began", async () => {
  const files = {
    ...acting("import search; search.run(context.round)"),
    "search.py": "def run(round):\n    while round == 1: round = abs(round)",
  };
  const { notes, journal } = await playJailed(await jails(), files, {
    rounds: 6,
    clock: { deadlineMs: 200, bankMs: 0 },
  });
  const message = "it has not answered for two turns, and is still at this line";
  expect(notes).toEqual([{ round: 1, seat: 0, error: { message, file: "search.py", line: 2 } }]);
  expect(journal[5].receipts[0].fault).toBe("no answer came within 200 ms. It was last seen at search.py, line 2.");
});

jailTest("with no jail the match fails, and no turn is played", async () => {
  const { play, journal } = await jailedMatch(Jails.OFF, acting("pass"));
  await expect(play()).rejects.toThrow(/^A bot could not be started: .* without --jail\.$/);
  expect(journal).toEqual([]);
});
