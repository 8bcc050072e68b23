import { once } from "node:events";
import { connect, createServer } from "node:net";
import { onTestFinished } from "vitest";

/** A network between a client and a local port, which serves it under `/event/` and can be cut. */
export async function startLink(port) {
  const sockets = new Set();
  let down = false;
  const server = createServer((near) => {
    if (down) return near.destroy();
    const far = connect(port, "127.0.0.1");
    for (const socket of [near, far]) {
      sockets.add(socket);
      socket.on("error", () => {}).on("close", () => [near, far].map((end) => end.destroy()));
    }
    near.on("data", (data) => {
      const line = /^(GET|POST) (\/event)?\//.exec(data.toString("latin1", 0, 12));
      if (line && !line[2]) link.strays.push(data.toString("latin1").split("\r")[0]);
      far.write(line ? Buffer.concat([Buffer.from(`${line[1]} /`), data.subarray(line[0].length)]) : data);
    });
    far.pipe(near);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const link = {
    port: server.address().port,
    /** Requests that left out the prefix. */
    strays: [],
    cut() {
      down = true;
      for (const socket of sockets) socket.destroy();
    },
    mend() {
      down = false;
    },
  };
  onTestFinished(() => {
    link.cut();
    server.close();
  });
  return link;
}
