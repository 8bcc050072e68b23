import { zombies } from "ringside";
import { describe, expect, test } from "vitest";
import direwolf, { advance, direwolf as variantOf } from "../../../../client/bots/zombies/direwolf.ts";
import { packagePath } from "../../../../server/paths.ts";
import { drawnMatch, placeOf } from "../../../shared/games/zombies/drawing.ts";
import { ringside } from "../../../support/cli.ts";

const marching = (direction) => zombies.perRobot((wolf) => wolf.isCoreReady() && advance(wolf, direction));

function playFor(rounds, match, bot) {
  return Array.from({ length: rounds }, () => match.play(bot).actions[0]);
}

const farthestEast = (match, bot) =>
  Math.max(...Array.from({ length: 80 }, () => match.play(bot) && match.robot("A").x));

describe("moving", () => {
  test.each([
    ["NE", ". . .", ". A .", ". . ."],
    ["E", ". . #", ". A .", ". . ."],
    ["N", ". . #", ". A #", ". . ."],
    ["SE", ". # #", ". A #", ". . ."],
    ["NW", ". # #", ". A #", ". . #"],
    ["S", "# # #", ". A #", ". . #"],
    ["W", "# # #", ". A #", ". # #"],
    ["SW", "# # #", "# A #", ". # #"],
  ])("a wolf that wants to go NE goes %s on the board %s / %s / %s", (dir, ...rows) => {
    const match = drawnMatch([...rows, "# # a"].join("\n"));
    expect(match.play(marching("NE")).actions[0]).toEqual({ [match.robot("A").id]: [{ do: "move", dir }] });
  });

  const POCKET = `
    a . . . . . . . . .
    . . # # # # . . . .
    . . . . . # . . . .
    . A . . . # . . . .
    . . . . . # . . . .
    . . # # # # . . . .
    . . . . . . . . . .`;

  test("not stepping on its trail leads it out of a pocket, in which it stays if it forgets the trail", () => {
    const farthest = (bot) => farthestEast(drawnMatch(POCKET), bot);
    const forgetful = zombies.perRobot((wolf) => {
      wolf.memory.trail = [];
      advance(wolf, "E");
    });
    expect([farthest(marching("E")), farthest(forgetful)]).toEqual([9, 4]);
  });

  test("it backs out of a dead end that is one square wide", () => {
    const match = drawnMatch(`
      a . . . . . . .
      . # # # # # . .
      A . . . . # . .
      . # # # # # . .
      . . . . . . . .`);
    expect(farthestEast(match, marching("E"))).toBe(7);
  });

  test("it digs through thin rubble", () => {
    const match = drawnMatch("A % . a");
    playFor(13, match, marching("E"));
    expect(placeOf(match.robot("A"))).toEqual([2, 0]);
  });
});

describe("packs", () => {
  const field = (top) => [top.padEnd(40, "."), ...Array(38).fill(".".repeat(40)), "a".padStart(40, ".")].join("\n");
  const callersIn = (action) =>
    Object.keys(action)
      .filter((id) => action[id].some((order) => order.do === "signal"))
      .map(Number);

  test("one archon leads from the first round, or one in each group that starts far from the others", () => {
    const together = drawnMatch(field("A..A..A"));
    expect(new Set(playFor(90, together, direwolf).flatMap(callersIn))).toEqual(new Set([together.robot("A").id]));
    const apart = drawnMatch(field("A..A..........................A..A"));
    expect(new Set(callersIn(apart.play(direwolf).actions[0]))).toEqual(
      new Set([0, 2].map((nth) => apart.robot("A", nth).id)),
    );
  });

  test("another archon takes over from a leader that is gone", () => {
    const match = drawnMatch(field("A..A"));
    playFor(5, match, direwolf);
    match.step({ [match.robot("A").id]: [{ do: "disintegrate" }] });
    expect(playFor(80, match, direwolf).flatMap(callersIn)).toContain(match.robot("A", 1).id);
  });

  test("the pack follows its leader towards the enemy, two thirds to three quarters guards, who walk outermost", () => {
    const match = drawnMatch(field("A..A"), { rounds: 300 });
    const leader = match.robot("A");
    const away = { guard: [], soldier: [] };
    const army = () => match.state.world.robotsOf("A").filter(({ type }) => type !== "archon");
    for (let round = 0; round < 200; round++) {
      match.play(direwolf);
      for (const wolf of round > 100 ? army() : []) away[wolf.type].push(Math.sqrt(zombies.distance(wolf, leader)));
    }
    const median = (values) => values.sort((a, b) => a - b)[values.length >> 1];
    const guards = army().filter(({ type }) => type === "guard").length / army().length;
    expect(Math.min(leader.x, leader.y)).toBeGreaterThan(15);
    expect(guards >= 2 / 3 && guards <= 3 / 4, `${guards} are guards`).toBe(true);
    expect(median(away.guard)).toBeGreaterThan(median(away.soldier));
    expect(median(away.guard)).toBeLessThan(6);
  });
});

test("an archon walks up to a neutral and activates it, and collects parts", () => {
  const match = drawnMatch(
    ["....n........$..A", ...Array(9).fill("#".repeat(17)), "a".padEnd(17, "#")]
      .join("\n")
      .replace("....n....", "........n"),
  );
  match.state.world.teams.A.parts = -1000;
  playFor(30, match, direwolf);
  expect([match.state.world.robotsOf("A").map(({ type }) => type), match.state.world.board.parts.total]).toEqual([
    ["archon", "soldier"],
    0,
  ]);
});

test("it attacks the first hostile found, and its variant the weakest", () => {
  const victimOf = (bot) => {
    const match = drawnMatch("A . . . . . . g . S . s . . . . . a");
    const [{ target }] = match.play(bot).actions[0][match.robot("S").id];
    return match.state.world.living(target).type;
  };
  expect([direwolf, variantOf({ weakest: true })].map(victimOf)).toEqual(["guard", "soldier"]);
});

test("it builds beside the wounded, and its variant stops to repair", () => {
  const deedsOf = (bot) => {
    const match = drawnMatch("S A . . . . . . . . . . a");
    match.robot("S").health = 10;
    return match.play(bot).actions[0][match.robot("A").id].map((order) => order.do);
  };
  expect([direwolf, variantOf({ repair: true })].map(deedsOf)).toEqual([
    ["build", "signal"],
    ["repair", "move", "signal"],
  ]);
});

test("submitted as its one source file, it plays the same match in the sandbox, within the budget", async () => {
  const resultOf = async (...bot) => {
    const match = ["match", "zombies", "--map", "skirmish", "--seed", "1", "--rounds", "200", "--json"];
    const { stdout } = await ringside([...match, "--bot", ...bot, "--bot", "random"], { isLong: true });
    const { digest, players } = JSON.parse(stdout);
    return { digest, faults: players[0].faults };
  };
  const source = packagePath("client/bots/zombies/direwolf.ts");
  const [sandboxed, house] = await Promise.all([resultOf(source, "--sandbox"), resultOf("direwolf")]);
  expect(sandboxed).toEqual(house);
});
