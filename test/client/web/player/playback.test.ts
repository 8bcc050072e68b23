import { expect, onTestFinished, test, vi } from "vitest";
import { Camera } from "../../../../client/web/player/board/camera.ts";
import { FrameBuffer } from "../../../../client/web/player/frame-buffer.ts";
import { Playback } from "../../../../client/web/player/playback.ts";
import { Presentation } from "../../../../client/web/player/presentation.ts";
import { FetchedNotes } from "../../../../client/web/sources/fetched-notes.ts";

const PACE_MS = 100;
const renderer = { describe: (words) => ({ words: [words] }) };

/** Two seats at 100 ms a round. `script` gives what is special about a frame. */
function reelOf(rounds, { over = false, script = () => ({}) } = {}) {
  const buffer = new FrameBuffer({ paceMs: PACE_MS, players: ["a", "b"] }, renderer, {});
  buffer.grow = (to) => {
    for (let round = buffer.loaded; round <= to; round++) {
      const { scores = [0, 0], statuses = ["ok", "ok"], events = [] } = script(round);
      const standings = scores.map((score) => ({ score, out: null }));
      buffer.add([{ round, events, standings, receipts: statuses.map((status) => ({ status })) }]);
    }
    buffer.update({
      progress: { status: over ? "finished" : "running", frames: to + 1, result: over ? { winner: 1 } : null },
    });
  };
  buffer.grow(rounds);
  return buffer;
}

function pass(ms, runner, each) {
  for (let at = 0; at < ms; at += 25) {
    runner.advance(25);
    each?.(at + 25);
  }
}

test("a finished match plays from its start at its pace, and stops at its end", () => {
  const playback = new Playback(reelOf(20, { over: true }));
  pass(450, playback);
  expect(playback.motion()).toMatchObject({ previous: { round: 4 }, next: { round: 5 }, progress: 0.5 });
  expect(playback.seen).toBe(4);
  playback.setSpeed(4);
  pass(100, playback);
  expect(playback.round).toBe(8);
  pass(1000, playback);
  expect([playback.round, playback.atEnd]).toEqual([20, true]);
});

test("under reduced motion no step is shown half done", () => {
  const playback = new Playback(reelOf(20, { over: true }));
  pass(450, playback);
  expect(playback.motion(true)).toMatchObject({ next: { round: 4 }, progress: 1 });
});

test("a live match opens at its newest round, and a viewer who rewound stays behind until they return", () => {
  const buffer = reelOf(50);
  const playback = new Playback(buffer);
  expect(playback.round).toBe(50);
  playback.seek(10);
  buffer.grow(300);
  pass(500, playback);
  expect([playback.round, playback.following]).toEqual([15, false]);
  playback.goLive();
  expect([playback.round, playback.following]).toEqual([300, true]);
});

test("a viewer who plays on up to the newest round is live again", () => {
  const playback = new Playback(reelOf(50));
  playback.seek(45);
  playback.setSpeed(4);
  pass(200, playback);
  expect(playback).toMatchObject({ round: 50, following: true, speed: 1 });
});

test("a premiere starts at the first round, skips none, and gains on play until it is live", () => {
  const buffer = reelOf(20);
  const playback = new Playback(buffer, true);
  pass(4100, playback, (ms) => buffer.grow(20 + Math.floor(ms / PACE_MS)));
  expect([playback.round, buffer.head]).toEqual([51, 61]);
  pass(4000, playback, (ms) => buffer.grow(61 + Math.floor(ms / PACE_MS)));
  expect(playback).toMatchObject({ following: true, speed: 1 });
});

test("a little behind live it hurries, and far behind it jumps", () => {
  const buffer = reelOf(0);
  const playback = new Playback(buffer);
  buffer.grow(40);
  pass(1000, playback);
  expect(playback.round).toBeGreaterThan(15);
  expect(playback.round).toBeLessThan(25);
  buffer.grow(400);
  pass(25, playback);
  expect(playback.round).toBe(400);
});

/**
 * Plays for 30 s, 60 times a second, at a live match whose rounds come in batches, each up to 60 ms late. Gives the
 * speed of each moment, and how far it is behind the match.
 */
function watchBatches(batchMsAt) {
  const buffer = reelOf(50);
  const playback = new Playback(buffer);
  const moments = [];
  for (let ms = 0, sentAt = 0, batches = 0; ms < 30_000; ms += 16) {
    const dueAt = sentAt + (batchMsAt(sentAt) || PACE_MS);
    if (ms >= dueAt + ((batches * 37) % 60)) {
      [sentAt, batches] = [dueAt, batches + 1];
      buffer.batchMs = 50 * Math.round(batchMsAt(sentAt) / 50);
      buffer.grow(50 + Math.floor(sentAt / PACE_MS));
    }
    const before = playback.position;
    playback.advance(16);
    moments.push({
      ms,
      speed: ((playback.position - before) * PACE_MS) / 16,
      behindMs: ms - (playback.position - 50) * PACE_MS,
    });
  }
  return moments;
}

test.each([
  ["a steady crowd", () => 625],
  ["a crowd that grows", (ms) => Math.min(625, 100 + ms / 20)],
  ["a crowd that shrinks", (ms) => Math.max(100, 625 - ms / 20)],
])("in %s, rounds that come in batches are played evenly, under a second behind", (_, batchMsAt) => {
  const moments = watchBatches(batchMsAt).filter(({ ms }) => ms > 2000);
  expect(moments.filter(({ speed, behindMs }) => speed < 0.75 || speed > 1.1 || behindMs > 1000)).toEqual([]);
});

test("once the crowd has gone, play returns to just behind the match", () => {
  expect(watchBatches((ms) => (ms < 5000 ? 625 : 0)).at(-1).behindMs).toBeLessThan(300);
});

test("unattended: versus for 3 s, the match, the deciding rounds at half speed, the winner for 5 s", () => {
  const script = (round) => ({ scores: [5, round > 40 ? 6 : 0] });
  const playback = new Playback(reelOf(80, { over: true, script }));
  const presentation = new Presentation(playback, true);
  const acts = new Map([["versus", [0, 0]]]);
  pass(
    25_000,
    presentation,
    (ms) => acts.has(presentation.phase) || acts.set(presentation.phase, [ms, playback.round]),
  );
  expect(Object.fromEntries(acts)).toEqual({
    versus: [0, 0],
    play: [3000, 0],
    encore: [11_000, 25],
    winner: [15_000, 80],
    done: [20_000, 80],
  });
});

test("where the winner led from early on, the deciding rounds are the last", () => {
  const playback = new Playback(reelOf(80, { over: true, script: (round) => ({ scores: [0, round] }) }));
  const presentation = new Presentation(playback, true);
  while (presentation.phase !== "encore") presentation.advance(25);
  expect(playback.round).toBe(60);
});

test("a change of lead just before the end is told", () => {
  const swing = (round) => ({ scores: [1, round === 20 ? 2 : 0] });
  const ended = reelOf(20, { over: true, script: swing }).commentary.latest(20, 5);
  expect(ended.map(({ round, words: [{ seat }] }) => [round, seat])).toEqual([
    [19, 1],
    [0, 0],
  ]);
});

test("the feed tells nothing ahead of its round, and merges repeats", () => {
  const script = (round) => ({
    scores: [round > 2 ? 1 : 0, 0],
    statuses: ["ok", round > 5 && round <= 9 ? "late" : "ok"],
    events: round === 12 ? ["boom"] : [],
  });
  const { commentary } = reelOf(20, { script });
  const told = (round) => commentary.latest(round, 5).map(({ round, words, times }) => [round, ...words, times]);
  const lead = [2, { seat: 0 }, " takes the lead", 1];
  expect(told(2)).toEqual([]);
  expect(told(7)).toEqual([[6, { seat: 1 }, " missed the deadline", 2], lead]);
  expect(told(20)).toEqual([[11, "boom", 1], [8, { seat: 1 }, " missed the deadline", 4], lead]);
});

test("a lead that swings every round is told at most every two seconds", () => {
  const { commentary } = reelOf(100, { script: (round) => ({ scores: [round % 2, 0.5] }) });
  expect(commentary.keyLines.map(({ round }) => round)).toEqual([0, 21, 42, 63, 84]);
});

test("notes are fetched once, and never for a round that has not been played", async () => {
  const asked = [];
  const notes = new FetchedNotes(async (from, to) => {
    asked.push([from, to]);
    return [{ round: from, seat: 0, log: "hi" }];
  });
  for (const [round, head] of [
    [10, 12],
    [11, 12],
    [12, 12],
    [12, 500],
    [20, 500],
  ])
    await notes.want(round, { head, over: false });
  expect(asked).toEqual([
    [10, 12],
    [12, 112],
  ]);
  expect([notes.at(10).length, notes.at(11).length, notes.at(12).length]).toEqual([1, 0, 1]);
});

test("notes that were fetched during play are fetched again, as a late bot adds to them", async () => {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  const answers = [{}, { lateMs: 900 }];
  const notes = new FetchedNotes(async () => [{ round: 0, seat: 0, ...answers.shift() }]);
  for (const over of [false, true, true]) {
    await notes.want(0, { head: 1, over });
    vi.runAllTimers();
  }
  expect(notes.at(0)).toEqual([{ round: 0, seat: 0, lateMs: 900 }]);
});

test("zooming keeps the cell under the pointer, and panning stops at the board's edge", () => {
  const camera = Object.assign(new Camera(), { board: { width: 40, height: 20 }, window: { width: 800, height: 400 } });
  camera.zoomBy(2, { x: 600, y: 100 });
  expect(camera.toBoard({ x: 600, y: 100 })).toEqual({ x: 30, y: 5 });
  camera.pan({ x: 5000, y: 0 });
  expect(camera.toBoard({ x: 0, y: 100 })).toEqual({ x: 0, y: 5 });
  camera.zoomBy(0);
  expect([camera.scale, camera.origin]).toEqual([20, { x: 0, y: 0 }]);
});

test("a round that has not been played is waited for, live, and play stops there", () => {
  const buffer = reelOf(45);
  const playback = new Playback(buffer);
  playback.open(280);
  pass(100, playback);
  expect([playback.awaited, playback.following, buffer.wanted]).toEqual([280, true, 280]);
  buffer.grow(300);
  pass(100, playback);
  expect(playback).toMatchObject({ round: 280, seen: 280, playing: false, awaited: undefined });
});

test("a round past the end shows the end and stays asked for, until the viewer moves", () => {
  const playback = new Playback(reelOf(45, { over: true }));
  playback.open(280);
  expect(playback).toMatchObject({ round: 45, playing: false, awaited: 280 });
  playback.step(-1);
  expect(playback).toMatchObject({ round: 44, awaited: undefined });
});

test("a match that is over and must make way skips to its last rounds, and still names its winner", () => {
  const playback = new Playback(reelOf(1000, { over: true }));
  const presentation = new Presentation(playback, true);
  presentation.hurry();
  pass(3100, presentation);
  expect([presentation.phase, playback.round]).toEqual(["play", 961]);
  pass(10_000, presentation);
  expect(presentation.phase).toBe("winner");
});

test("a match that ends behind its versus card still shows its last rounds", () => {
  const buffer = reelOf(100);
  const playback = new Playback(buffer);
  const presentation = new Presentation(playback, true);
  buffer.update({ progress: { ...buffer.progress, status: "finished" } });
  pass(3000, presentation);
  expect([presentation.phase, playback.round]).toEqual(["play", 60]);
});
