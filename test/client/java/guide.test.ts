import { expect } from "vitest";
import { openPage } from "../../support/browser.ts";
import { scratch, startRingside } from "../../support/cli.ts";
import { samplesIn } from "../../support/guide.ts";
import { pathWith } from "../../support/jail.ts";
import { CHROMIUM, testWith } from "../../support/needs.ts";
import { colorsOnBoard, HOSTILE, showsRound } from "../../support/viewer.ts";

const NOTES = `
  System.out.println("${HOSTILE} from " + rc.getID());
  if (rc.getType() == RobotType.SOLDIER) rc.setIndicatorDot(rc.getLocation().add(Direction.NORTH), 255, 0, 255);
  else rc.setIndicatorLine(rc.getLocation(), rc.getLocation().add(3, 3), 0, 255, 255);
  Clock.yield();`;

const viewerTest = testWith("javac", CHROMIUM);

viewerTest("the guide's bot plays, and its notes are each robot's own", async () => {
  const [sample] = samplesIn("games/zombies-java.md", "java");
  const cwd = scratch({ "wanderer/RobotPlayer.java": sample.replace("Clock.yield();", NOTES) });
  const terms = ["--map", "skirmish", "--seed", "1", "--rounds", "30", "--deadline", "60000", "--open"];
  const args = ["match", "zombies", "--bot", "wanderer", "--bot", "random", ...terms];
  // With nothing else on the PATH, no browser of the developer's opens.
  const match = startRingside(args, { cwd, env: { PATH: pathWith("javac"), BROWSER: "" } });
  const [, id] = await match.waitFor(/\[A:SOLDIER#(\d+)@25\] .* from \1\n/);
  const [address] = await match.waitFor(/http\S+/);
  const page = await openPage(`${address}#/?round=25`);
  await showsRound(page, 25);
  const marks = async () => (await colorsOnBoard(page, ["#ff00ff", "#00ffff"])).map((pixels) => pixels > 0);
  await page.getByText(/^Notes of \d+ pieces/).click();
  expect(await marks()).toEqual([true, true]);
  await page
    .locator("details pre.debug", { hasText: new RegExp(`from ${id}$`) })
    .getByRole("button")
    .click();
  const story = page.getByRole("region", { name: "Selected piece" }).locator("[aria-current] pre.debug");
  expect(await story.innerText()).toBe(`getID() ${id}\n0 in range\n${HOSTILE} from ${id}`);
  expect(await marks()).toEqual([true, false]);
});
