import { describe, expect, test } from "vitest";
import { puppetMatch } from "../../../support/referee.ts";

const statuses = (journal, seat) => journal.map(({ receipts }) => receipts[seat].status);
const closings = (journal) => journal.map(({ closedAt }) => closedAt);

/** ada answers at once for this many rounds, each of which is given `ms` to close. */
async function adaPlays({ ada, time }, rounds, ms = 0) {
  for (let round = 0; round < rounds; round++) {
    ada.answer();
    await time.pass(ms);
  }
}

describe("rounds and ticks", () => {
  test("all seats get their turns before any has answered, and the round closes with the last answer", async () => {
    const { time, ada, bo, journal } = await puppetMatch();
    for (const seat of [ada, bo]) expect(seat.received.map(({ type }) => type)).toEqual(["start", "turn"]);
    ada.answer("UP");
    await time.pass(40);
    expect(journal).toEqual([]);
    bo.answer("DOWN");
    await time.pass();
    expect(journal).toMatchObject([
      { actions: ["UP", "DOWN"], receipts: [{ tookMs: 0 }, { tookMs: 40 }], closedAt: 40 },
    ]);
  });

  test("the next round starts on the next tick, also after a round that outlasts one", async () => {
    const { time, ada, bo } = await puppetMatch({ tickMs: 30 });
    const turnsAfter = async (ms) => (await time.pass(ms)) ?? ada.all("turn").length;
    ada.answer();
    bo.answer();
    expect([await turnsAfter(29), await turnsAfter(1)]).toEqual([1, 2]);
    await time.pass(40);
    ada.answer();
    bo.answer();
    expect([await turnsAfter(19), await turnsAfter(1)]).toEqual([2, 3]);
  });

  test("a pause starts between rounds, and a step plays one", async () => {
    const { time, referee, ada, bo, journal } = await puppetMatch();
    referee.setPaused(true);
    await time.pass(10_000);
    expect([journal.length, ada.all("turn").length]).toEqual([1, 1]);
    referee.step();
    await time.pass(10_000);
    expect([journal.length, bo.all("turn").length]).toEqual([2, 2]);
    referee.setPaused(false);
    await time.pass();
    expect(ada.all("turn")).toHaveLength(3);
  });

  test("no turn is sent until the round before it is in the journal", async () => {
    let saved;
    const { time, ada, bo } = await puppetMatch({}, { record: () => new Promise((resolve) => (saved = resolve)) });
    ada.answer();
    bo.answer();
    await time.pass(1000);
    expect(ada.all("turn")).toHaveLength(1);
    saved();
    await time.pass();
    expect(ada.all("turn")).toHaveLength(2);
  });
});

describe("allowances", () => {
  test("a seat has the deadline and its bank, and start-up time on its first turn alone", async () => {
    const { time, ada, bo, journal } = await puppetMatch({ bankMs: 500, startupMs: 1000 });
    for (const thinkMs of [1100, 300, 400]) {
      ada.answer();
      await time.pass(thinkMs);
      if (thinkMs < 400 || journal.length === 0) bo.answer();
      await time.pass();
    }
    expect(journal.map(({ receipts }) => receipts[1])).toMatchObject([
      { status: "ok", allowedMs: 1600, bankMs: 500 },
      { status: "ok", allowedMs: 600, bankMs: 300 },
      { status: "late", allowedMs: 400, bankMs: 0 },
    ]);
    expect(bo.all("turn").map(({ bankMs }) => bankMs)).toEqual([500, 500, 300, 0]);
  });

  test("a remote bot gets its round-trip time on top, up to the cap", async () => {
    const prepare = ([ada, bo]) => Object.assign(ada, { lagMs: 20 }) && Object.assign(bo, { lagMs: 900 });
    const { time, journal } = await puppetMatch({}, { prepare });
    await time.pass(150);
    expect(journal[0].receipts).toMatchObject([{ allowedMs: 120 }, { allowedMs: 150 }]);
  });
});

describe("faults", () => {
  test("a late answer idles the seat, and is applied to no other round", async () => {
    const { time, ada, bo, journal } = await puppetMatch();
    ada.answer();
    await time.pass(100);
    bo.answer("UP", 1);
    ada.answer();
    await time.pass(100);
    expect(journal.map(({ actions }) => actions[1])).toEqual([null, null]);
    expect(bo.all("fault")[0]).toMatchObject({
      round: 0,
      kind: "late",
      message: "Round 0: no answer came within 100 ms.",
    });
  });

  test("an action outside the schema is told the round, the field and the legal values", async () => {
    const { time, ada, bo, journal } = await puppetMatch();
    ada.answer();
    bo.answer("up");
    await time.pass();
    expect(journal[0].actions).toEqual(["SLEEP", null]);
    expect(bo.all("fault")).toMatchObject([
      { kind: "invalid", message: expect.stringMatching(/^Round 0: action is "up".*"UP", "DOWN"/) },
    ]);
  });

  test("the first answer to a turn stands", async () => {
    const { time, ada, bo, journal } = await puppetMatch();
    ada.answer("UP");
    ada.answer("DOWN");
    bo.answer(null);
    await time.pass();
    expect(journal[0]).toMatchObject({ actions: ["UP", null], receipts: [{ status: "ok" }, { status: "ok" }] });
  });
});

describe("seats that are not there", () => {
  test("a dropped seat holds the round, and gets its start and its turn again", async () => {
    const { time, ada, bo, journal } = await puppetMatch();
    ada.answer();
    bo.drop();
    await time.pass(600);
    bo.arrive();
    expect(bo.received.slice(2)).toMatchObject([
      { type: "start", resumed: true },
      { type: "turn", round: 0 },
    ]);
    await time.pass(99);
    bo.answer();
    await time.pass();
    expect(statuses(journal, 1)).toEqual(["ok"]);
  });

  test("grace is for the whole match, and after it a dropped seat is not waited for", async () => {
    const match = await puppetMatch();
    const { time, bo, journal } = match;
    bo.drop();
    await adaPlays(match, 1, 600);
    bo.arrive();
    bo.answer();
    await time.pass();
    bo.drop();
    await adaPlays(match, 1, 400);
    await adaPlays(match, 2);
    expect(closings(journal)).toEqual([600, 1000, 1000, 1000]);
    expect(statuses(journal, 1)).toEqual(["ok", "absent", "absent", "absent"]);
  });

  test("reconnecting again and again gains no more than the grace", async () => {
    const { time, ada, bo, journal } = await puppetMatch();
    ada.answer();
    while (journal.length === 0) {
      bo.arrive();
      await time.pass(50);
    }
    expect(journal[0].closedAt).toBe(1100);
  });

  test("during a pause, a dropped seat holds its round at no cost", async () => {
    const { time, referee, ada, bo, journal } = await puppetMatch();
    ada.answer();
    bo.drop();
    referee.setPaused(true);
    await time.pass(60_000);
    bo.arrive();
    bo.answer();
    await time.pass();
    expect(statuses(journal, 1)).toEqual(["ok"]);
  });

  test("after five misses a seat is not waited for, until an answer is heard, even a late one", async () => {
    const match = await puppetMatch();
    const { bo, journal } = match;
    await adaPlays(match, 5, 100);
    bo.emit("log", "still here");
    await adaPlays(match, 2);
    bo.answer("UP", 1);
    await adaPlays(match, 1);
    await adaPlays(match, 1, 100);
    expect(closings(journal)).toEqual([100, 200, 300, 400, 500, 500, 500, 500, 600]);
  });

  test("a seat that reads nothing gets no backlog of turns", async () => {
    const match = await puppetMatch();
    match.bo.reading = false;
    await adaPlays(match, 5, 100);
    await adaPlays(match, 20);
    expect(match.bo.all("turn")).toHaveLength(5);
    match.bo.reading = true;
    await adaPlays(match, 1);
    expect(match.bo.all("turn").at(-1).round).toBe(26);
  });

  test("a seat whose process has exited is not waited for, and keeps its place", async () => {
    const match = await puppetMatch();
    match.bo.emit("exit", "its process exited with code 1");
    await adaPlays(match, 50);
    expect((await match.playing).players[1]).toMatchObject({ name: "bo", faults: { late: 50 } });
    expect(match.journal.at(-1).closedAt).toBe(0);
  });
});

test("a match resumes from its journal with its banks", async () => {
  const first = await puppetMatch({ bankMs: 500 });
  await adaPlays(first, 1, 250);
  first.bo.answer("UP");
  await first.time.pass();
  const { bo } = await puppetMatch({ bankMs: 500 }, { journal: first.journal });
  expect(bo.received).toEqual([{ ...first.bo.received[0], resumed: true }, first.bo.all("turn")[1]]);
  expect(bo.received[1].bankMs).toBe(350);
});

test("a match that is called off ends for its bots as void, with no seed", async () => {
  const { referee, playing, ada } = await puppetMatch();
  referee.callOff();
  await referee.dismiss(await playing);
  expect(ada.all("end")).toMatchObject([{ result: { reason: "void", winner: null, seed: null } }]);
});
