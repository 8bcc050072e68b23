// A room's end of the relay: takes TCP connections on its own loopback, and passes each on to a Unix socket.
import { connect, createServer } from "node:net";
import { pipeline } from "node:stream";

const [port, path] = process.argv.slice(2);
createServer({ noDelay: true }, (near) => pipeline(near, connect(path), near, () => {})).listen(port, "127.0.0.1", () =>
  console.log("open"),
);
