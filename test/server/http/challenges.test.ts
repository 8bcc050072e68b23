import { gunzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { circler } from "../../support/bots.ts";
import { scratch } from "../../support/cli.ts";
import { AUCTION } from "../../support/guide.ts";
import { jsonBot, QUIET, startServer, until } from "../../support/server.ts";

const SHORT = { ...QUIET, rounds: 6, map: "small" };

async function handIn(server, name, files, game = "maze") {
  const { token } = await server.post("entrants", { name }, null);
  await server.post(`me/${game}/versions`, { files }, token);
  return token;
}

const LEAKY = {
  typescript: {
    "bot.ts": `export default { act(view, { round, debug }) {
      console.log("SECRET log");
      debug("SECRET mark");
      if (round === 1) throw new Error("SECRET error");
      return round === 2 ? "SECRET action" : "UP";
    } };`,
  },
  python: {
    "bot.py": "import sys\nsys.stdin.readline()\nimport SECRET_plan",
    "SECRET_plan.py": 'raise ValueError("SECRET error")',
  },
};

test.for(Object.keys(LEAKY))("nothing that a rival in %s says or throws reaches anyone else", async (language) => {
  const server = await startServer({ settings: SHORT });
  const owner = await handIn(server, "bo", LEAKY[language]);
  const ada = await jsonBot(server, "ada", circler);
  const { id } = await server.post("me/maze/challenges", { opponent: "bo" }, ada.token);
  const { result } = await ada.next("end");
  const { late, invalid } = result.players[1].faults;
  expect(late + invalid).toBeGreaterThan(0);

  const paths = ["", "/header", "/frames", "/notes", "/replay"].map((rest) => `matches/${id}${rest}`);
  const answers = await Promise.all(
    [...paths, "matches", "me/maze/challenges"].map((path) => server.get(path, ada.token)),
  );
  const text = (answer) =>
    Buffer.isBuffer(answer) ? `${answer[0] === 0x1f ? gunzipSync(answer) : answer}` : JSON.stringify(answer);
  const seen = [...answers, ada.received].map(text);
  expect(seen.filter((one) => one.includes("Only its owner's log has the details."))).toHaveLength(2);
  expect(seen.join()).not.toContain("SECRET");
  const own = text(await server.get(`matches/${id}/notes`, owner));
  for (const said of language === "python" ? ["error"] : ["log", "mark", "error", "action"])
    expect(own).toContain(`SECRET ${said}`);
});

test("a chosen seed repeats a match, which is not the organiser's on that seed", async () => {
  const server = await startServer({ settings: SHORT });
  const token = await handIn(server, "ada", { "bot.ts": 'export default { act: () => "UP" };' });
  const digestOf = async (id) => (await server.finished(id)).result.digest;
  const challenge = async (seed) =>
    digestOf((await server.post("me/maze/challenges", { opponent: "greedy", seed }, token)).id);
  const first = await challenge(7);
  expect(await challenge("7")).toBe(first);
  expect(await digestOf(await server.order({ players: ["ada", "greedy"], seed: 7 }))).not.toBe(first);
});

test("the routes refuse a map's file, say when a quota has room, and turn challenges off", async () => {
  const server = await startServer({ settings: { ...QUIET, paused: true } });
  const [ada, bo] = [await jsonBot(server, "ada"), await jsonBot(server, "bo")];
  const challenge = (body) =>
    fetch(`${server.url}/api/me/maze/challenges`, {
      method: "POST",
      headers: { authorization: `Bearer ${ada.token}` },
      body: JSON.stringify(body),
    });
  expect((await challenge({ opponent: "bo", map: { name: "small", text: "#" } })).status).toBe(400);
  expect(await server.patch("me", { challenges: false }, bo.token)).toMatchObject({ name: "bo", challenges: false });
  expect((await challenge({ opponent: "bo" })).status).toBe(409);
  for (let made = 0; made < 5; made++) await challenge({ opponent: "greedy" });
  const refused = await challenge({ opponent: "greedy" });
  expect([refused.status, refused.headers.get("retry-after")]).toEqual([429, "10"]);
});

test("a plug-in's house bots are bosses, with the hints that it gives", async () => {
  const bots = `${AUCTION["auction/bots.ts"].split("export const hints")[0]}export const hints = { thrifty: "It saves.", random: 7 };`;
  const folder = scratch({ ...AUCTION, "auction/bots.ts": bots });
  const server = await startServer({ args: ["--plugin", `${folder}/auction`] });
  const { token } = await jsonBot(server, "ada", () => 0, { game: "auction" });
  await server.post("me/auction/attempts", { boss: "thrifty" }, token);
  const { bosses } = await until(async () => {
    const view = await server.get("me/auction/challenges", token);
    return view.bosses[1].latest.status !== "open" && view;
  });
  expect(bosses).toEqual([
    { name: "random" },
    { name: "thrifty", hint: "It saves.", latest: expect.objectContaining({ status: "lost" }) },
  ]);
});
