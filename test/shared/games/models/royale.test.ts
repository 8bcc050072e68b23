import { deepStrictEqual, ok } from "node:assert/strict";
import { expect, test } from "vitest";
import { HEARING, SIGHT, START_HEALTH, seesBot, seesCell } from "../../../../shared/games/royale/combat.ts";
import { cellsOf, distance, FLOOR, isSameCell } from "../../../../shared/games/royale/hex.ts";
import royale from "../../../../shared/games/royale/index.ts";
import { orderAt, orderCount } from "../../../../shared/games/royale/orders.ts";
import { zoneAt } from "../../../../shared/games/royale/round.ts";
import { isSafe } from "../../../../shared/games/royale/safety.ts";
import { start } from "../royale/drawing.ts";
import { royaleMatch } from "./arbitraries.ts";
import { forMatches, modelFor, tally, turns } from "./matches.ts";

const unseenBy = (seat, { arena, fighters }) =>
  fighters.filter((other) => other.seat !== seat && !other.out && !seesBot(arena.terrain, fighters[seat], other));

/** By the real states before and after a round: whether something that a seat could not know bore on its next view. */
function isDisturbed(seat, before, after, actions, events) {
  const { arena } = before;
  const { terrain } = arena;
  const [was, me] = [before.fighters[seat], after.fighters[seat]];
  const unseen = unseenBy(seat, before);
  const isUnseen = (other) => unseen.some((rival) => rival.seat === other);
  const inSight = after.fighters.filter((other) => other !== me && !other.out && seesBot(terrain, me, other));

  const showsUp = (rival) => {
    const now = after.fighters[rival.seat];
    const isHeard = after.shooters.includes(rival.seat) && distance(me, now) <= HEARING;
    return isHeard || now.out || seesBot(terrain, me, now);
  };
  // A shot gave its place away, but not whether it has left or fallen since, or how much harm it can bear there.
  const isOnlyHeard = (rival) =>
    !seesCell(terrain, was, rival) && (seesCell(terrain, me, rival) || zoneAt(before, rival).damage >= START_HEALTH);
  const isShotAcross = ({ type, seat, by }) => /hit|miss/.test(type) && !isUnseen(seat) && isUnseen(by[0]);
  const aimsAtUnseen = (action, other) =>
    other !== seat && !isUnseen(other) && before.fighters[other].cooldown === 0 && isUnseen(action?.shoot);
  const isTakenUnseen = (centre) =>
    !seesCell(terrain, was, centre) &&
    !before.medkits.includes(centre) &&
    (seesCell(terrain, me, centre) || inSight.some((other) => isSameCell(other, centre)));
  const isNewlyWarned = ({ type, cause }) => type === "warned" && cause !== "sudden-death";
  const isNewTie = (a) =>
    inSight.some((b) => a !== b && isSameCell(a, b) && !isSameCell(before.fighters[a.seat], before.fighters[b.seat]));
  // If all safe ground is near, a rival could be round any corner.
  const isFarAndSafe = (cell) => distance(was, cell) > SIGHT + 2 && isSafe(before, arena, cell);
  const isCramped = () => unseen.length > 0 && !isSameCell(was, me) && !cellsOf(terrain, FLOOR).some(isFarAndSafe);
  return (
    unseen.some(showsUp) ||
    before.shooters.some((shooter) => isOnlyHeard(before.fighters[shooter])) ||
    events.some((event) => isShotAcross(event) || isNewlyWarned(event)) ||
    actions.some(aimsAtUnseen) ||
    arena.centres.some(isTakenUnseen) ||
    inSight.some(isNewTie) ||
    isCramped()
  );
}

test("a model has the seat's view, and predicts the next wherever nothing hidden interferes", () => {
  const met = tally();
  forMatches(royaleMatch, 8, (match) => {
    for (const { state, round, seats, actions, play } of turns(royale, match)) {
      const seat = seats[round % seats.length];
      const model = modelFor(royale, state, seat, round);
      const view = royale.view(state, seat);
      deepStrictEqual([model.view(seat), model.toMove(), model.outcome()], [view, seats, null]);

      const before = { ...state };
      const { events } = play();
      const isCompared = !isDisturbed(seat, before, state, actions, events);
      met.add({ all: true, compared: isCompared });
      if (!isCompared) continue;
      // What a bot out of sight does is hidden too.
      const unseen = unseenBy(seat, before).map((rival) => rival.seat);
      model.step(actions.map((action, other) => (unseen.includes(other) ? null : action)));
      deepStrictEqual(model.view(seat), royale.view(state, seat));

      const befell = (kind) => events.some(({ type, seat }) => type === kind && !unseen.includes(seat));
      met.add({
        hit: befell("hit"),
        miss: befell("miss"),
        heal: befell("heal"),
        out: befell("out"),
        closing: befell("closed"),
        burning: view.zones[view.zone].damage > 0,
        escaping: view.escape !== null,
        heardUnseen: view.shots.some((shot) => !view.others.some((other) => isSameCell(other, shot))),
      });
    }
  });
  expect(met.counts.compared / met.counts.all).toBeGreaterThan(0.6);
  expect(met.rarerThan(3)).toEqual([]);
});

const imagined = (state, seed) => {
  const known = { seat: 0, seats: state.fighters.length, round: state.round, seed };
  return royale.model.imagine({ ...known, setup: royale.setup(state, 0), view: royale.view(state, 0) });
};

test("the guessed closing order is any legal one that begins as the real one has", () => {
  const legal = Array.from({ length: orderCount() }, (_, index) => orderAt(index).join(""));
  const state = start(1, 2, { radius: 3, calm: 0 });
  const { order, warningRounds } = state.schedule;
  // Two zones are closed, and the third is warned.
  for (let round = 0; round < 2 * warningRounds; round++) {
    for (const fighter of state.fighters) fighter.health = START_HEALTH;
    royale.step(state, []);
  }
  const guesses = new Set(Array.from({ length: 150 }, (_, seed) => imagined(state, `${seed}`).schedule.order.join("")));
  expect([...guesses].sort()).toEqual(legal.filter((each) => each.startsWith(order.slice(0, 3).join(""))).sort());
});

test("rivals out of sight are guessed anew for each model, far off and in good health", () => {
  const state = start(1, 2, { radius: 8 });
  const rivals = ["a", "b", "c"].map((seed) => imagined(state, seed).fighters[1]);
  ok(rivals.every((rival) => rival.health === START_HEALTH && distance(rival, state.fighters[0]) > SIGHT + 2));
  expect(new Set(rivals.map(({ x, y }) => `${x} ${y}`)).size).toBe(3);
});
