// Two ways to run a server for a test. Each takes the flags of `ringside serve`, and ends with the test.
import { once } from "node:events";
import { parseArgs } from "node:util";
import { onTestFinished } from "vitest";
import { assembleServer } from "../../server/commands/serve/server.ts";
import { Catalog } from "../../server/games/catalog.ts";
import { Jails } from "../../server/match/jails.ts";
import { localHost } from "../../server/match/local-match.ts";
import { steadyTime } from "../../server/match/referee/time.ts";
import { closeAllRooms } from "../../server/net/room.ts";
import { Store } from "../../server/store/store.ts";
import { startRingside } from "./cli.ts";
import { afterCrash } from "./data.ts";

export const ORGANISER = "the-organisers-token-for-tests";

/** The built command. `kill` resolves to the data folder. */
export async function serveInChild({ args, data, port, env }) {
  const process = startRingside(["serve", "--host", "127.0.0.1", "--port", `${port}`, "--data", data, ...args], {
    env: { RINGSIDE_ADMIN_TOKEN: ORGANISER, ...env },
  });
  const [, url] = await process.waitFor(/open at (\S+)\n/);
  async function kill() {
    process.child.kill("SIGKILL");
    await process.done;
    return data;
  }
  /** What it has written to stderr, but for stalls, which a busy machine may cause in any test. */
  process.complaints = () => process.output.stderr.replace(/^.* stalled for .*\n/gm, "");
  return { url, process, kill };
}

const FLAGS = {
  jail: { type: "boolean" },
  "join-code": { type: "string" },
  plugin: { type: "string", multiple: true },
};

/** The same server with the same sockets and SQLite, at a fraction of the cost. */
export async function serveHere({ args, data, port }) {
  const flags = parseArgs({ args, options: FLAGS }).values;
  const catalog = await Catalog.load(flags.plugin);
  const jails = flags.jail ? await Jails.open([data]) : Jails.OFF;
  const [sockets, matches, host] = [new Set(), new Set(), localHost(catalog, jails)];
  let isAlive = true;
  const { director, http } = await assembleServer({
    ...{ store: new Store(data), catalog, jails, organiserToken: ORGANISER, joinCode: flags["join-code"] },
    time: { ...steadyTime, at: (when, callback) => steadyTime.at(when, () => isAlive && callback()) },
    host(assignment, recorder) {
      const match = host(assignment, recorder);
      matches.add(match);
      return match;
    },
  });
  http.on("connection", (socket) => sockets.add(socket.once("close", () => sockets.delete(socket))));
  await once(http.listen(port, "127.0.0.1"), "listening");
  // The news may be read once more after the stop, which in a real server is the end of the process.
  const address = http.address();
  http.address = () => address;
  director.begin();

  function stop() {
    if (!isAlive) return undefined;
    isAlive = false;
    for (const socket of sockets) socket.destroy();
    for (const match of matches) match.abandon();
    return Promise.all([closeAllRooms(), once(http.close(), "close")]);
  }
  onTestFinished(stop);
  async function kill() {
    const left = afterCrash(data);
    await stop();
    return left;
  }
  return { url: `http://127.0.0.1:${http.address().port}`, kill };
}
