import { expect, test } from "vitest";
import { BOARD_MS, ScreenScheduler, STALL_MS } from "../../../client/web/screen/screen-scheduler.ts";

const match = (id, purpose, more = {}) => ({ id, purpose, players: ["a", "b"], round: 0, audience: "live", ...more });
const running = { id: "cup", status: "running" };

/** Gives a function that lets time pass, gives the input, and says what is on. */
function projector() {
  const scheduler = new ScreenScheduler();
  let now = 0;
  function after(ms, input) {
    now += ms;
    scheduler.update({ due: [], running: [], favourites: [], ...input }, now);
    return scheduler.item.match?.id ?? scheduler.item.kind;
  }
  return { scheduler, after };
}

test("it picks the best-placed pair, and leaves it only for a higher priority", () => {
  const { after } = projector();
  const ladder = [match("low", "ladder", { players: ["a", "z"] }), match("top", "ladder", { players: ["c", "b"] })];
  const favourites = ["a", "b", "c"];
  expect(after(0, { running: ladder, favourites })).toBe("top");
  expect(after(1000, { running: [...ladder, match("better", "ladder")], favourites })).toBe("top");
  expect(after(1000, { running: [...ladder, match("ordered", "organiser")], favourites })).toBe("ordered");
});

test("a match that stands still gives way, but never one that is due", () => {
  const { after } = projector();
  const both = [match("first", "ladder"), match("second", "ladder")];
  expect(after(0, { running: both })).toBe("first");
  expect(after(STALL_MS + 1, { running: both })).toBe("second");
  const due = [match("final", "tournament"), match("reset", "tournament")];
  expect(after(1, { running: both, due })).toBe("final");
  expect(after(10 * STALL_MS, { running: [match("ordered", "organiser")], due })).toBe("final");
});

test("a match is seen to its end before the podium, which then outlasts casual play", () => {
  const { scheduler, after } = projector();
  const input = { running: [match("final", "tournament")], tournament: running };
  expect(after(0, input)).toBe("stages");
  expect(after(BOARD_MS.beforeOfficial, input)).toBe("final");
  const over = { running: [match("casual", "ladder")], tournament: { ...running, status: "finished" } };
  expect(after(1000, over)).toBe("final");
  scheduler.ended();
  expect(after(1000, over)).toBe("podium");
  expect(after(BOARD_MS.podium - 1, over)).toBe("podium");
  after(1, over);
  expect(after(BOARD_MS.usual, over)).toBe("casual");
});

test("while a tournament waits for its go, the bracket stays up in place of the ladder", () => {
  const { after } = projector();
  const casual = [match("casual", "ladder")];
  expect(after(0, { running: casual })).toBe("casual");
  expect(after(1000, { running: casual, tournament: running })).toBe("stages");
  expect(after(600_000, { running: casual, tournament: running })).toBe("stages");
});
