import { once } from "node:events";
import { connect, createServer } from "node:net";
import { onTestFinished } from "vitest";

/** `openProxy`, closed with the test. */
export async function startProxy(server, options) {
  const proxy = await openProxy(server, options);
  onTestFinished(proxy.close);
  return proxy;
}

/** A TCP proxy on loopback in front of a server, which can delay, record and cut what passes. */
export async function openProxy({ url }, { roundTripMs = 0 } = {}) {
  const sockets = new Set();
  const heard = [];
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
      from.on("data", (chunk) => later(() => to.write(chunk)));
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
    /** All that the server has sent through it. */
    heard: () => Buffer.concat(heard),
    cut,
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
