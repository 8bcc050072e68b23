import { expect } from "vitest";
import hunter from "../../../../client/bots/royale/hunter.ts";
import royale from "../../../../shared/games/royale/index.ts";
import { fastestPaceMs } from "../../../../shared/replay/frames.ts";
import { browserTest, openPage } from "../../../support/browser.ts";
import { scratch } from "../../../support/cli.ts";
import { play } from "../../../support/play.ts";
import { jsonBot, startServer } from "../../../support/server.ts";

const MOVES = ["N", "NE", "SE", "S", "SW", "NW"];
const wander = (view, { round }) =>
  view.escape ?? (view.targets.length > 0 ? { shoot: view.targets[0] } : MOVES[Math.floor(round / 4) % 6]);

const WANDER_PY = `
import json, sys
for line in sys.stdin:
    turn = json.loads(line)
    if turn["type"] == "turn":
        view = turn["view"]
        shot = view["targets"] and {"shoot": view["targets"][0]}
        action = view["escape"] or shot or ${JSON.stringify(MOVES)}[turn["round"] // 4 % 6]
        print(json.dumps({"id": turn["id"], "action": action}), flush=True)
`;

browserTest("an SDK, a Python and a WebSocket bot play live in the browser just as they do headless", async () => {
  const recording = (views) => ({ act: (view, context) => views.push(view) && hunter.act(view, context) });
  const [liveViews, headlessViews] = [[], []];
  const server = await startServer();
  let page;
  const watching = async () => {
    page = await openPage(`${server.url}/#/matches/${await ordered}`);
    await page.getByText(/3 of 3 left · zone \d closes in/).waitFor();
  };
  // The match stays in the first warning until the page shows it.
  const act = async (view, turn) => {
    if (turn.round === 20) await watching();
    return wander(view, turn);
  };

  server.connect("wander.py", "python", { game: "royale", cwd: scratch({ "wander.py": WANDER_PY }) });
  await jsonBot(server, "socket", act, { game: "royale" });
  await server.connectSdk(recording(liveViews), "sdk", { game: "royale" });
  await server.connected("python");
  const players = ["sdk", "python", "socket"];
  // With no tick, the page would be shown the match at the game's usual pace.
  const clock = { tickMs: Math.ceil(fastestPaceMs(royale)), deadlineMs: 60_000 };
  const ordered = server.order({ game: "royale", players, seed: "1", audience: "live", ...clock });
  const { result } = await server.finished(await ordered);

  const headless = await play(royale, [recording(headlessViews), { act: wander }, { act: wander }], { seed: "1" });
  const named = headless.result.players.map((player, seat) => ({ ...player, name: players[seat] }));
  expect(result).toEqual({ ...headless.result, players: named });
  expect(liveViews).toEqual(headlessViews);
  await page.keyboard.press("End");
  await page.getByText("The last bot standing", { exact: true }).waitFor();
});
