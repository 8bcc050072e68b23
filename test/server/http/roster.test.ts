import { join } from "node:path";
import Libsql from "libsql";
import { expect, test } from "vitest";
import { migrations } from "../../../server/store/migrations.ts";
import { hashOf } from "../../../shared/hash.ts";
import { circler } from "../../support/bots.ts";
import { scratch } from "../../support/cli.ts";
import { quietFolder } from "../../support/data.ts";
import { startEvent } from "../../support/event.ts";
import { jsonBot, startServer } from "../../support/server.ts";

const namesAt = async (server) => (await server.get("entrants")).map(({ name }) => name);
const linesAt = async (server, path) => `${await server.get(path)}`.trim().split("\r\n");

test("a second upload brings back nobody unasked, and brings the columns up to date", async () => {
  const first = await startServer();
  const csv = "name,id,class\nada,1,A\nbo,2,A\ncy,3,A";
  expect(await first.post("roster", { csv })).toEqual({ names: ["ada", "bo", "cy"], added: ["ada", "bo", "cy"] });
  await first.patch("entrants/ada", { name: "Ada L" });
  await first.request("DELETE", "entrants/bo");
  await first.kill();

  const server = await first.restart();
  expect(await server.post("roster", { csv: "name,class,mail\nADA,B,a@\nbo,B,\ncy,,c@\ndi,B," })).toMatchObject({
    added: ["di"],
    warnings: [
      'Row 2, "ADA", is not entered again: it was renamed to "Ada L".',
      'Row 3, "bo", is not entered again: it was removed.',
    ],
  });
  expect(await linesAt(server, "roster.csv")).toEqual(["Name,id,class,mail", "Ada L,1,B,a@", "cy,3,,c@", "di,,B,"]);
  expect((await server.post("roster", { csv, enterAgain: ["Bo"] })).added).toEqual(["bo"]);
  expect((await server.post("roster", { csv, enterAgain: ["Bo"] })).added).toEqual([]);

  await server.post("entrants", { name: "ada" }, null);
  const mixUp = 'Its columns go to "ada", although "Ada L" once had that name.';
  expect((await server.post("roster/preview", { csv })).rows[0]).toMatchObject({ status: "entered", note: mixUp });
  expect((await server.post("roster", { csv })).warnings).toEqual([`Row 2: ${mixUp}`]);
});

test("a token finds its entrant under every name that it has had, even one that is now another's", async () => {
  const server = await startServer();
  const sdk = await server.connectSdk({ act: circler }, "ada");
  sdk.stop();
  await sdk.running;
  const { token } = await jsonBot(server, "bo");
  await server.patch("entrants/ada", { name: "Ada L" });
  await server.patch("entrants/bo", { name: "ada" });
  await server.post("entrants", { name: "bo" }, null);

  expect((await jsonBot(server, "bo", undefined, { token })).received[0].name).toBe("ada");
  await expect(jsonBot(server, "Ada L")).rejects.toThrow("connect once under your old name");
  // The first has saved the token under its new name by the time that it plays.
  const saved = server.connect("greedy", "ada");
  await server.order({ players: ["Ada L"], rounds: 1 });
  await saved.waitFor(/Playing Ada L/);
  await server.connect("greedy", "Ada L").waitFor(/Connected as Ada L/);
});

test("the organiser's copies follow a rename, and undo no removal", () => {
  const { commands, restart } = startEvent();
  const copies = ["ada", "bo"].map((name) => ({ name, copy: { kind: "house", name: "greedy" } }));
  commands.hostBots(copies);
  commands.renameEntrant("ada", "Ada L");
  commands.removeEntrant("bo");
  const again = restart();
  expect(again.commands.hostBots(copies)).toEqual([expect.stringContaining("bo was removed")]);
  expect(again.queries.entrants()).toMatchObject([{ name: "Ada L", bots: [{ kind: "hosted" }] }]);
  again.commands.enterRoster({ csv: "ada", enterAgain: ["ada"] });
  expect(again.restart().commands.hostBots(copies)[0]).toContain('although "Ada L" once had that name');
});

test("the renames and removals in a database of the release are traced through its log", async () => {
  const data = scratch();
  const database = new Libsql(join(data, "ringside.db"));
  // Ada and Bo swapped names, Cy was renamed and removed, and a second upload brought back the name "dee".
  database.exec(`${migrations[0]}; PRAGMA user_version = 1;
    INSERT INTO entrants VALUES (1, 'bo', 'bo', '${hashOf("one")}'), (2, 'ada', 'ada', '${hashOf("two")}'),
      (3, 'Cy Jr.', NULL, NULL), (4, 'Di', 'di', '${hashOf("four")}'), (5, 'dee', 'dee', NULL), (6, 'Flo', 'flo', NULL);
    INSERT INTO rulings (at, kind, subject, reason) VALUES
      ('', 'rename', 'spare', 'It was ada.'), ('', 'rename', 'ada', 'It was bo.'), ('', 'rename', 'bo', 'It was spare.'),
      ('', 'rename', 'Cy Jr.', 'It was Cý.'), ('', 'remove', 'Cy Jr.', ''), ('', 'rename', 'Di', 'It was dee.'),
      ('', 'rename', 'spare', 'It was eve.'), ('', 'rename', 'Flo', 'It was spare.')`);
  database.close();
  const server = await startServer({ data, settings: { exhibition: false, ladder: false, practice: false } });

  const welcomed = async (name, token) => (await jsonBot(server, name, undefined, { token })).received[0].name;
  expect([await welcomed("ada", "one"), await welcomed("bo", "two"), await welcomed("dee", "four")]).toEqual([
    "bo",
    "ada",
    "Di",
  ]);
  await expect(welcomed("Flo", "one")).rejects.toThrow('That token is for "bo"');
  expect(await server.post("roster", { csv: "name\nada\nbo\ncý\ndee\neve" })).toMatchObject({
    added: [],
    warnings: [expect.stringContaining("it was removed"), expect.stringContaining('renamed to "Flo"')],
  });
});

test("a roster's other columns reach the organiser alone", async () => {
  const server = await startServer();
  await server.post("roster", { csv: "Wer;Nr\nada;secret-1\nbo;secret-2", nameColumns: ["Wer"] });
  const { token } = await jsonBot(server, "ada", circler);
  const entrants = ["ada", "greedy"];
  const { id } = await server.post("tournaments", { game: "maze", format: "round-robin", entrants, waitForGo: true });

  const path = `tournaments/${id}`;
  expect(await linesAt(server, `${path}/detailed-standings.csv`)).toEqual(
    expect.arrayContaining([/,Nr$/, /,ada,.*,secret-1$/, /,greedy,.*,$/].map((line) => expect.stringMatching(line))),
  );
  expect(await server.get(`${path}/detailed-standings.json`)).toContainEqual(
    expect.objectContaining({ name: "ada", details: { Nr: "secret-1" } }),
  );
  for (const open of ["entrants", "me", "ladder/maze", path, `${path}/standings.csv`, `${path}/standings.json`]) {
    for (const caller of [token, undefined]) {
      const answer = await server.get(open, caller);
      expect(Buffer.isBuffer(answer) ? `${answer}` : JSON.stringify(answer)).not.toContain("secret");
    }
  }
});

test("nobody is given a name that an address cannot hold, and one that is stored stays valid", async () => {
  const data = quietFolder("INSERT INTO entrants (name, name_key) VALUES ('..', '..')");
  const server = await startServer({ data });
  await server.post("roster", { csv: "..\n..." });
  await jsonBot(server, "..");
  for (const refused of [
    () => server.post("entrants", { name: " . " }, null),
    () => server.post("roster", { csv: "ada\n." }),
    () => server.patch("entrants/...", { name: "." }),
  ]) {
    await expect(refused()).rejects.toThrow('400 "." cannot be a name');
  }
  await server.patch("entrants/..%20", { name: "Dots" });
  expect(await namesAt(server)).toEqual(["Dots", "..."]);
});

test("a roster that would drop members of a team says so, before and after", async () => {
  const server = await startServer();
  const whole = { csv: "Team,ID\nOwls,1\nOwls,2" };
  await server.post("roster", whole);
  expect((await server.post("roster", whole)).warnings).toBeUndefined();
  const [added, loss] = [{ csv: "Team,ID\nOwls,3" }, 'This leaves "Owls" with 1 member in place of 2.'];
  expect((await server.post("roster/preview", added)).rows[0].note).toContain(loss);
  expect((await server.post("roster", added)).warnings).toEqual([expect.stringContaining(loss)]);
});
