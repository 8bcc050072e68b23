import Papa from "papaparse";
import { expect, test } from "vitest";
import { ringside, scratch } from "../../support/cli.ts";
import { jsonBot, openSocket, spawnServer, startServer } from "../../support/server.ts";

const ROSTER = "Name,E-mail\nAda,ada@example.org\nBo,bo@example.org";
const BOT = 'export default { act: () => "UP" };';

async function closedServer(options) {
  const server = await startServer(options);
  await server.post("roster", { csv: ROSTER });
  await server.patch("event", { signUp: "roster" });
  return server;
}

const csvOf = async (server, query = "", token = undefined) =>
  Papa.parse(`${await server.get(`links.csv${query}`, token)}`.trim(), { header: true }).data;
const tokensOf = async (server) => Object.fromEntries((await server.get("links")).map((one) => [one.name, one.token]));
const whoIs = async (server, token) => {
  const { body } = await server.request("GET", "me", undefined, token);
  return body.name ?? body.error;
};

test("while sign-up is closed, no door opens to a name alone, with or without the join code", async () => {
  const server = await closedServer({ args: ["--join-code", "plum"] });
  expect((await server.get("event", null)).signUp).toBe("roster");
  for (const name of ["Ada", "Newcomer"]) {
    for (const code of [undefined, "plum", "wrong"]) {
      const { status, body } = await server.request("POST", "entrants", { name, code }, null);
      expect([status, body.error]).toEqual([403, expect.stringContaining("private link")]);
      const bot = await openSocket(server);
      bot.send({ type: "hello", name, game: "maze", code, nonce: "0123456789abcdef" });
      expect(await bot.next("error")).toMatchObject({ code: "forbidden", message: body.error });
    }
  }
  await expect(server.connectSdk({ act: () => "UP" }, "Ada", { code: "plum" })).rejects.toThrow(/private link/);
  expect((await server.get("entrants")).map(({ name }) => name)).toEqual(["Ada", "Bo"]);
});

test("the links are the same after a later upload, a rename, a reopening and a restart with another token", async () => {
  const server = await closedServer();
  const { Ada, Bo } = await tokensOf(server);
  expect(await csvOf(server)).toEqual([
    { Name: "Ada", Link: `${server.url}/#token=${Ada}`, "E-mail": "ada@example.org" },
    { Name: "Bo", Link: `${server.url}/#token=${Bo}`, "E-mail": "bo@example.org" },
  ]);
  await server.post("roster", { csv: `${ROSTER}\nCy,cy@example.org` });
  await server.patch("entrants/Ada", { name: "Ada L" });
  await server.patch("event", { signUp: "open" });
  await server.patch("event", { signUp: "roster" });
  const tokens = await tokensOf(server);
  expect(tokens).toEqual({ "Ada L": Ada, Bo, Cy: expect.stringMatching(/^\w{26}$/) });

  const before = await csvOf(server);
  await server.kill();
  const again = await spawnServer({
    data: server.data,
    settings: null,
    port: +new URL(server.url).port,
    env: { RINGSIDE_ADMIN_TOKEN: "another-organiser-token" },
  });
  await again.process.waitFor(/Sign-up +closed/);
  expect(await csvOf(again, "", "another-organiser-token")).toEqual(before);
  for (const [name, token] of Object.entries(tokens)) expect(await whoIs(again, token)).toBe(name);
});

test("a name that was claimed keeps its token beside its link, until it is taken back", async () => {
  const server = await startServer();
  expect((await server.request("GET", "links.csv")).status).toBe(409);
  await server.post("roster", { csv: ROSTER });
  const squatter = await jsonBot(server, "Ada");
  await server.patch("event", { signUp: "roster" });
  const [ada, bo] = await server.get("links");
  expect([ada.claimed, bo.claimed]).toEqual([true, false]);
  for (const token of [squatter.token, ada.token]) expect(await whoIs(server, token)).toBe("Ada");

  const { token } = await server.post("entrants/Ada/token", {});
  expect((await squatter.next("error")).code).toBe("bad-token");
  for (const old of [squatter.token, ada.token]) expect(await whoIs(server, old)).toMatch(/has been replaced/);
  expect(await server.get("links")).toEqual([{ ...ada, token, claimed: false }, bo]);
  expect(await whoIs(server, token)).toBe("Ada");
});

test("opening sign-up again frees no name that has a link, and a removal ends the link", async () => {
  const server = await closedServer();
  const { Bo } = await tokensOf(server);
  await server.patch("event", { signUp: "open" });
  await server.post("entrants/Ada/token", {});
  await expect(server.post("entrants", { name: "ada" }, null)).rejects.toThrow(/409 .* private link/);
  await server.post("entrants", { name: "Cy" }, null);
  await server.request("DELETE", "entrants/Bo");
  expect(await whoIs(server, Bo)).toMatch(/removed/);
  expect(Object.keys(await tokensOf(server))).toEqual(["Ada"]);

  await server.patch("event", { signUp: "roster" });
  await server.post("roster", { csv: ROSTER, enterAgain: ["Bo"] });
  expect(await whoIs(server, (await tokensOf(server)).Bo)).toBe("Bo");
  expect(await whoIs(server, Bo)).toMatch(/removed/);
});

test("links carry the address that is asked for, if it is one", async () => {
  const server = await closedServer();
  expect((await csvOf(server, "?address=http://lab:8080/x/"))[0].Link).toMatch(/^http:\/\/lab:8080\/x\/#token=\w+$/);
  for (const bad of ["lab", "javascript:1", "http://lab/%23x", "http://a%20b"]) {
    expect((await server.request("GET", `links.csv?address=${bad}`)).status).toBe(400);
  }
});

test("each member of a team has a row with the team's link", async () => {
  const server = await startServer();
  await server.patch("event", { signUp: "roster" });
  const csv = "Student,E-mail,Team\nAda,a@x.org,Owls\nBo,b@x.org,Foxes\nCy,c@x.org,owls";
  await expect(server.post("roster", { csv })).rejects.toThrow(/is a guess.*"teams":true/);
  expect((await server.post("roster", { csv, nameColumns: ["Team"] })).added).toEqual(["Owls", "Foxes"]);
  const { Owls, Foxes } = await tokensOf(server);
  expect((await csvOf(server)).map(Object.values)).toEqual([
    ["Owls", `${server.url}/#token=${Owls}`, "Ada", "a@x.org"],
    ["Owls", `${server.url}/#token=${Owls}`, "Cy", "c@x.org"],
    ["Foxes", `${server.url}/#token=${Foxes}`, "Bo", "b@x.org"],
  ]);
  expect((await server.get("links")).map(({ members }) => members)).toEqual([["Ada", "Cy"], []]);
});

test("a link is all that connect and submit need, as the address or as the token", async () => {
  const server = await closedServer();
  const [ada, bo] = (await csvOf(server)).map(({ Link }) => Link);
  const place = { cwd: scratch({ "bot.ts": BOT }), env: { RINGSIDE_HOME: scratch() } };
  const submit = (...args) => ringside(["submit", ...args, "--game", "maze"], place);
  const [byName, byNothing] = await Promise.all([
    submit(server.url, "bot.ts", "--name", "Ada"),
    submit(server.url, "bot.ts"),
  ]);
  expect(byName.stderr).toMatch(/Sign-up is closed.*private link/);
  expect(byNothing.stderr).toMatch(/--name, or your private link/);
  expect((await submit(ada, "bot.ts")).stdout).toMatch(/version 1 of Ada's/);
  // Its token was saved.
  expect((await submit(server.url, "bot.ts", "--name", "Ada")).stdout).toMatch(/version 2 of Ada's/);
  await server.connectSdk({ act: () => "UP" }, "Bo", { via: bo, name: undefined });
  expect((await jsonBot(server, "", undefined, { token: ada })).token).toBe((await tokensOf(server)).Ada);
});
