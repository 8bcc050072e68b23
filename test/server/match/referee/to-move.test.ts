import { expect, test } from "vitest";
import { puppetMatch } from "../../../support/referee.ts";

const rules = { toMove: ({ round }) => [round % 2] };
const roundsOf = (seat) => seat.all("turn").map(({ round }) => round);

test("a seat that is not to move gets no turn and no fault, is not waited for, and cannot move", async () => {
  const { time, ada, bo, journal } = await puppetMatch({}, { rules });
  bo.answer("UP", 1);
  ada.answer("DOWN");
  await time.pass();
  ada.drop();
  bo.answer("LEFT");
  await time.pass();
  expect([roundsOf(ada), roundsOf(bo), ada.all("fault"), bo.all("fault")]).toEqual([[0], [1], [], []]);
  expect(journal).toMatchObject([
    { actions: ["DOWN", null], receipts: [{ status: "ok" }, { status: "out", tookMs: 0 }], closedAt: 0 },
    { actions: [null, "LEFT"], receipts: [{ status: "out", tookMs: 0 }, { status: "ok" }], closedAt: 0 },
  ]);
});

test("waiting costs no bank, also when the match resumes, and the extra time is for a seat's own first turn", async () => {
  const clock = { bankMs: 500, startupMs: 50 };
  const first = await puppetMatch(clock, { rules });
  await first.time.pass(300);
  first.ada.answer();
  await first.time.pass(150);
  first.bo.answer();
  await first.time.pass();
  expect(first.journal.map(({ receipts }) => receipts.map(({ bankMs }) => bankMs))).toEqual([
    [350, 500],
    [350, 500],
  ]);
  const { ada, bo } = await puppetMatch(clock, { rules, journal: first.journal });
  expect([ada.all("turn"), bo.all("turn")]).toMatchObject([[{ round: 2, bankMs: 350 }], []]);
});

test("a problem that comes with no answer is filed under the seat's own turn", async () => {
  const { time, ada, bo, notes } = await puppetMatch({}, { rules });
  await time.pass(100);
  bo.answer();
  await time.pass();
  ada.answer("UP", 1);
  ada.emit("problem", { message: "boom" });
  await time.pass(100);
  expect(notes.filter(({ error }) => error)).toMatchObject([{ round: 2, seat: 0 }]);
});

test("a round in which nobody is to move is played at once", async () => {
  const { journal, ada } = await puppetMatch({}, { rules: { toMove: ({ round }) => (round < 2 ? [] : [0]) } });
  expect([journal.length, roundsOf(ada)]).toEqual([2, [2]]);
});
