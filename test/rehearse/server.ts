import assert from "node:assert/strict";
import { packagePath } from "../../server/paths.ts";
import { start, until } from "./venue.ts";

const BUILT = packagePath("dist/server/commands/main.js");

const JOIN_CODE = "otter";
const BANNER = /open at (\S+).*Organiser +(\S+=(\w+)).*Projector +(\S+)\n/s;

/** The server said no, as against a request that got no answer. */
export class Refused extends Error {}

/** `ringside serve`, known only by what it prints. It has its address and links once it is `open`. */
export function serve({ node = [], bin = BUILT, port = 0, flags = [] } = {}) {
  const address = ["--host", "127.0.0.1", "--port", `${port}`];
  const server = start([process.execPath, ...node, bin, "serve", ...address, "--join-code", JOIN_CODE, ...flags]);
  server.exited.then(() => assert(server.child.killed, `The server ended by itself:\n${server.output}`));

  /** The body is parsed if it is JSON. A `bearer` of `null` is a stranger. */
  async function api(method, path, body, bearer = server.token) {
    const headers = bearer ? { Authorization: `Bearer ${bearer}` } : {};
    const response = await fetch(`${server.url}/api/${path}`, { method, headers, body: body && JSON.stringify(body) });
    if (!response.ok) throw new Refused(`${method} ${path}: ${(await response.json()).error}`);
    const isJson = response.headers.get("content-type")?.includes("json");
    return isJson ? response.json() : Buffer.from(await response.arrayBuffer());
  }
  const get = (path, bearer) => api("GET", path, undefined, bearer);
  const checkOutput = () => assert.doesNotMatch(server.output, /Error|\n\s+at /);

  return Object.assign(server, {
    ...{ bin, code: JOIN_CODE, api, get, checkOutput },
    post: (path, body, bearer) => api("POST", path, body, bearer),
    open: server
      .printed(BANNER)
      .then(([, url, consoleLink, token, projectorLink]) =>
        Object.assign(server, { url, consoleLink, token, projectorLink }),
      ),
    /** Of a match, a tournament or a grading. */
    finished: (path) => until(`the end of ${path}`, () => get(path).then((view) => view.status === "finished" && view)),
    async kill() {
      server.child.kill("SIGKILL");
      await server.exited;
      checkOutput();
    },
    /** Kills it, and runs the same command again. */
    async restart() {
      await server.kill();
      return serve({ node, bin, port: new URL(server.url).port, flags }).open;
    },
  });
}
