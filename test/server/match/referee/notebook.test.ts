import { expect, test } from "vitest";
import { Notebook } from "../../../../server/match/referee/notebook.ts";
import { joinNotes, MATCH_PIECE_NOTES_LIMIT, NOTE_LIMIT, readDebug } from "../../../../shared/match/notes.ts";
import { puppetMatch } from "../../../support/referee.ts";

/** `play` lets one round go by, in which ada answers. `filed` gives bo's notes as the store would join them. */
async function begin(clock) {
  const match = await puppetMatch(clock);
  const play = async (ms = 0) => {
    match.ada.answer();
    await match.time.pass(ms);
  };
  const filed = () => {
    const byRound = {};
    for (const note of match.notes) byRound[note.round] = joinNotes(byRound[note.round] ?? {}, note);
    return Object.values(byRound).map(({ seat, ...note }) => note);
  };
  return { ...match, play, filed, log: (text) => match.bo.emit("log", text) };
}

test("a late answer says how late, and takes its log and debug to its own round", async () => {
  const { time, bo, play, filed, log } = await begin();
  log("begin 0;");
  await play(100);
  log("still 0;");
  await play(100);
  await time.pass(30);
  log("end 0;");
  bo.emit("answer", { id: 1, action: "UP", debug: "slow" });
  log("skipped to 2;");
  bo.answer();
  await play();
  expect(filed()).toEqual([
    { round: 0, log: "begin 0;still 0;end 0;", debug: { text: "slow" }, lateMs: 130 },
    { round: 2, log: "skipped to 2;" },
  ]);
  expect(bo.all("late")).toEqual([
    { type: "late", round: 0, lateMs: 130, message: "Round 0: the answer came 130 ms late." },
  ]);
});

test("a miss tells of the late answer before it, until one is in time", async () => {
  const { time, bo, play } = await begin();
  await play(140);
  bo.answer("UP", 1);
  await play(60);
  bo.answer();
  await play();
  await play(100);
  await time.pass();
  expect(bo.all("fault").map(({ message }) => message)).toEqual([
    "Round 0: no answer came within 100 ms.",
    "Round 1: no answer came within 100 ms. Its answer to round 0 came 40 ms late.",
    "Round 3: no answer came within 100 ms.",
  ]);
});

test("a bot that leaves a turn unanswered keeps each log in its round", async () => {
  const { bo, play, filed, log } = await begin();
  log("gave up 0");
  await play(100);
  log("gave up 1");
  await play(100);
  log("did 2");
  bo.answer();
  await play();
  expect(filed().map(({ round, log }) => `${round}: ${log}`)).toEqual(["0: gave up 0", "1: gave up 1", "2: did 2"]);
});

test("the log of a bot that never answers is not held back for long", async () => {
  const { play, filed, log } = await begin({ deadlineMs: 3000 });
  await play(3000);
  log("lost");
  await play(3000);
  await play(3000);
  expect(filed()).toEqual([{ round: 1, log: "lost" }]);
});

test("what a bot writes between its answer and the next turn is of the round that it answered", async () => {
  const { time, bo, play, filed, log } = await begin({ tickMs: 50 });
  bo.answer();
  await play(10);
  log("afterthought");
  await time.pass(40);
  bo.answer();
  await play();
  expect(filed()).toEqual([{ round: 0, log: "afterthought" }]);
});

test("a round's log has one limit and one mark, however late its parts come", async () => {
  const { bo, play, filed, log } = await begin();
  log("a".repeat(NOTE_LIMIT - 1));
  await play(100);
  log("bcd");
  bo.answer("UP", 1);
  bo.answer();
  await play();
  expect(filed()[0].log).toBe(`${"a".repeat(NOTE_LIMIT - 1)}b… (2 more characters)\n`);
});

test("an answer that comes after the last round is still filed", async () => {
  const { referee, playing, time, bo, play } = await begin();
  await play(100);
  referee.callOff();
  await playing;
  await time.pass(25);
  bo.close = async () => bo.answer("UP", 1);
  expect(await referee.dismiss(null)).toEqual([{ round: 0, seat: 1, lateMs: 25 }]);
});

test("pieces have room of their own, and an error with no room still marks its turn", () => {
  const notebook = new Notebook(0, { now: () => 0 });
  const pieces = Object.fromEntries(Array.from({ length: 150 }, (_, id) => [id, { text: "x".repeat(1200) }]));
  const notes = Array.from({ length: 1100 }, (_, round) => {
    notebook.turnTo(round);
    const debug = { text: "general", ...(round < 100 && { pieces }) };
    notebook.answered(round, { debug, error: { message: "e".repeat(2000) } }, 0);
    return notebook.takeNotes()[0];
  });
  const kept = Math.floor(MATCH_PIECE_NOTES_LIMIT / JSON.stringify(pieces).length);
  expect(notes.filter(({ debug }) => debug.pieces)).toHaveLength(kept);
  expect(notes.filter(({ log }) => log)).toMatchObject([
    { round: kept, log: expect.stringMatching(/^No more notes of/) },
  ]);
  expect(notes.at(-1)).toEqual({ round: 1099, seat: 0, debug: { text: "general" }, failed: true });
});

test.each([
  [{ 7: { dots: [{ at: 3 }] } }, 'debug.pieces["7"].dots[0].at is 3, but must be a list.'],
  [Object.fromEntries(Array.from({ length: 1001 }, (_, id) => [id, {}])), "must be of at most 1000 pieces."],
])("faulty notes of pieces are explained in their place", (pieces, message) => {
  expect(readDebug({ pieces })).toEqual({ text: expect.stringContaining(message) });
});
