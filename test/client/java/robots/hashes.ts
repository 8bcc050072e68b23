import { expect } from "vitest";
import { ringside, scratch } from "../../../support/cli.ts";
import { javaJailTest } from "../../../support/jail.ts";

const PLAYER = `package team;
  import battlecode.common.*;
  public class RobotPlayer {
    public static void run(RobotController rc) {
      System.out.println(RobotType.SCOUT.hashCode() + " " + new Object().hashCode());
    }
  }`;

javaJailTest("hash codes are the same in the jail as outside it, so a seed plays alike in both", async () => {
  const cwd = scratch({ "team/RobotPlayer.java": PLAYER });
  const args = "match zombies --bot team --bot random --map skirmish --seed 1 --rounds 1".split(" ");
  const hashes = async (...more) => (await ringside([...args, ...more], { cwd })).stderr.match(/(?<=@0\] )\d+ \d+/g);
  const [outside, inside] = await Promise.all([hashes(), hashes("--sandbox")]);
  expect(outside).not.toBeNull();
  expect(inside).toEqual(outside);
});
