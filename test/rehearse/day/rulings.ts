import assert from "node:assert/strict";
import { until } from "../venue.ts";

/** Overturns a match, and undoes that. What `path` answers must change, and then be just as it was. */
export async function overturnAndUndo(server, { id, players, result }, path, part = (answer) => answer) {
  const look = async () => part(await server.get(path));
  const before = await look();
  const winner = players.findLast((_, seat) => seat !== result.winner);
  await server.post(`matches/${id}/overturn`, { winner, reason: "A ruling on the wrong match." });
  assert.notDeepEqual(await look(), before);
  await server.post(`matches/${id}/undo`, { reason: "It was the wrong match." });
  assert.deepEqual(await look(), before);
  assert.deepEqual((await server.get(`matches/${id}`)).result, result);
}

/** Removes an entrant once it has played in the tournament. Its program must be told, and end. */
export async function removeFrom(server, tournament, name, program) {
  const played = `matches?tournament=${tournament}&entrant=${name}&status=finished`;
  await until(`a match of ${name}`, async () => (await server.get(played)).length > 0);
  await server.api("DELETE", `entrants/${name}`);
  await program.exited;
  assert.match(program.output, /removed/);

  const { standings } = await server.finished(`tournaments/${tournament}`);
  const absences = standings.map(({ name, absence }) => [name, absence]);
  assert.deepEqual(absences.slice(-2), [
    [name, "removed"],
    ["went home", "no-show"],
  ]);
  assert(absences.slice(0, -2).every(([, absence]) => !absence));
}
