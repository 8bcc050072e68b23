import { once } from "node:events";
import { connect, createServer } from "node:net";
import { onTestFinished } from "vitest";

/** `openProxy`, closed with the test. */
export async function startProxy(server, options) {
  const proxy = await openProxy(server, options);
  onTestFinished(proxy.close);
  return proxy;
}

/** A TCP proxy on loopback, which can delay, hold, record and cut what passes. It also serves the server under `/event/`. */
export async function openProxy({ url }, { roundTripMs = 0 } = {}) {
  const sockets = new Set();
  const heard = [];
  const strays = [];
  function unprefixed(chunk) {
    const line = /^(GET|POST) (\/event)?\//.exec(chunk.toString("latin1", 0, 12));
    if (line && !line[2]) strays.push(chunk.toString("latin1").split("\r")[0]);
    return line ? Buffer.concat([Buffer.from(`${line[1]} /`), chunk.subarray(line[0].length)]) : chunk;
  }
  let isDown = false;
  const later = (work) => (roundTripMs > 0 ? setTimeout(work, roundTripMs / 2) : work());
  const proxy = createServer({ noDelay: true }, (client) => {
    if (isDown) return client.destroy();
    const server = connect({ host: "127.0.0.1", port: +new URL(url).port, noDelay: true });
    server.on("data", (chunk) => heard.push(chunk));
    for (const [from, to] of [
      [client, server],
      [server, client],
    ]) {
      sockets.add(from);
      from.on("data", (chunk) => later(() => to.write(from === client ? unprefixed(chunk) : chunk)));
      from.on("error", () => {});
      from.on("close", () => sockets.delete(from) && later(() => to.end()));
    }
  });
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  const cut = () => {
    for (const socket of sockets) socket.destroy();
  };
  return {
    url: `http://127.0.0.1:${proxy.address().port}`,
    port: proxy.address().port,
    /** Requests that left out the prefix. */
    strays,
    /** All that the server has sent through it. */
    heard: () => Buffer.concat(heard),
    cut,
    /** While it holds, it reads nothing, so that the sender's buffers fill. */
    setHolding(holding) {
      for (const socket of sockets) socket[holding ? "pause" : "resume"]();
    },
    close() {
      cut();
      proxy.close();
    },
    /** While it is down, nothing gets through. */
    setDown(down) {
      isDown = down;
      if (down) cut();
    },
  };
}
