import { expect, test } from "vitest";
import { jsonBot, startServer } from "../../support/server.ts";

test("an author reads the notes of their pieces, their errors and their turns, and nobody else does", async () => {
  const server = await startServer();
  const ada = await jsonBot(server, "ada", (_, { id, round }) => {
    const debug = { text: "all", pieces: { 0: { text: `piece in ${round}` } } };
    ada.send({ id, action: "SLEEP", debug, ...(round % 50 === 7 && { error: { message: "oops" } }) });
  });
  const bo = await server.post("entrants", { name: "bo" }, null);
  const id = await server.order({ players: ["ada", "random"], rounds: 120, deadlineMs: 600_000 });
  await server.finished(id);
  const get = (route, token = ada.token) => server.get(`matches/${id}/${route}`, token);

  const texts = (await get("notes?from=3")).map(({ debug }) => debug.pieces[0].text);
  expect(texts).toEqual(Array.from({ length: 117 }, (_, nth) => `piece in ${nth + 3}`));
  expect(await get("notes?to=1&pieces=false")).toEqual([{ round: 0, seat: 0, debug: { text: "all" } }]);
  expect(await get("failures?from=8")).toEqual([57, 107].map((round) => ({ round, seat: 0 })));
  expect(await get("turns?from=119&views=false")).toEqual([
    {
      round: 119,
      seats: [{ action: "SLEEP", faults: [] }, null],
      deeds: [expect.objectContaining({ piece: 0, order: "SLEEP", outcome: "done" })],
      hasSecrets: true,
    },
  ]);
  for (const route of ["notes", "failures", "turns"]) expect(await get(route, bo.token)).toEqual([]);
  expect((await server.request("GET", `matches/${id}/turns?from=-1`)).status).toBe(400);
});
