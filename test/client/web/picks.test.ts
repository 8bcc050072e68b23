import { expect, test } from "vitest";
import { percentagesOf } from "../../../client/web/picks/percentages.ts";
import { browserTest, LAN_HOST, openPage } from "../../support/browser.ts";
import { ORGANISER, startServer, until } from "../../support/server.ts";

test.each([
  [
    [0, 0],
    [0, 0],
  ],
  [
    [2, 1],
    [67, 33],
  ],
  [
    [1, 7],
    [13, 87],
  ],
  [
    [1, 1, 1, 0],
    [34, 33, 33, 0],
  ],
])("the shares of %j add up", (counts, shares) => expect(percentagesOf(counts)).toEqual(shares));

browserTest("a phone picks over plain http, is scored, and is handed to the next person", async () => {
  const server = await startServer();
  const request = { format: "single-elimination", entrants: ["greedy", "random"], bestOf: 1, waitForGo: true };
  const { id } = await server.post("tournaments", { ...request, game: "maze", seed: "1", rounds: 60, tickMs: 0 });
  const phone = await openPage(server.url.replace("127.0.0.1", LAN_HOST), { viewport: { width: 360, height: 740 } });
  const me = phone.getByRole("region", { name: "You", exact: true });

  await phone.getByRole("link", { name: "Who will win?" }).click();
  await phone.getByRole("button", { name: "random" }).click();
  await phone.getByRole("button", { name: "greedy" }).dblclick({ delay: 50 });
  await until(async () => {
    const [{ players, counts }] = (await server.get(`picks/${id}`)).open;
    return counts[players.indexOf("greedy")] === 1;
  });
  await phone.reload();
  await phone.getByRole("button", { name: /greedy.*100%/, pressed: true }).waitFor();

  await server.post(`tournaments/${id}/go`);
  await phone.getByText("Right +1").waitFor();
  const [{ nickname }] = (await server.get(`picks/${id}`)).tipsters;
  expect(await me.textContent()).toBe(`You are${nickname}Right1/1Rank1/1`);

  await server.post("tournaments", { ...request, game: "maze" });
  await phone.getByRole("button", { name: "Start as someone new" }).click();
  await phone.getByRole("button", { name: `Erase ${nickname}` }).click();
  await me.getByText("Tap who will win").waitFor();
  expect(await server.get("pickers")).toMatchObject({ count: 0 });

  const desk = await openPage(`${server.url}/#/console?token=${ORGANISER}`);
  await desk.getByLabel("Spectators pick winners").click();
  await phone.getByText("The organiser has switched picks off.").waitFor();
});
