// Clients that cost a fraction of `http` and `ws`, as the load shares its cores with the server.
import { connect } from "node:net";

const OPCODE = { close: 8, ping: 9, pong: 10, binary: 2 };
const scratch = Buffer.alloc(2 ** 16);

/** Resolves to the JSON of the answer. */
export function post(url) {
  const { hostname, port, pathname } = new URL(url);
  return new Promise((resolve, reject) => {
    const parts = [];
    const onread = { buffer: scratch, callback: (size) => parts.push(scratch.toString("utf8", 0, size)) };
    connect({ host: hostname, port, onread })
      .on("error", reject)
      .on("end", () => resolve(parts.join("")))
      .write(`POST ${pathname} HTTP/1.1\r\nHost: ${hostname}\r\nConnection: close\r\n\r\n`);
  }).then((text) => JSON.parse(text.split("\r\n\r\n")[1]));
}

/** A WebSocket for messages under 64 KB, which `hear` gets as Latin-1. It answers pings and closes as a browser does. */
export function openSocket(url, hear) {
  const { hostname, port, pathname, search } = new URL(url);
  let rest = "";
  let isOpen = false;
  // With a mask of zeros, the bytes stay as they are.
  const send = (opcode, ...bytes) =>
    socket.write(Uint8Array.of(0x80 | opcode, 0x80 | bytes.length, 0, 0, 0, 0, ...bytes));

  function read(size) {
    rest += scratch.toString("latin1", 0, size);
    if (!isOpen) {
      isOpen = rest.includes("\r\n\r\n");
      if (!isOpen) return;
      rest = rest.slice(rest.indexOf("\r\n\r\n") + 4);
    }
    while (rest.length >= 2) {
      const isLong = rest.charCodeAt(1) === 126;
      const from = isLong ? 4 : 2;
      const to = from + (isLong ? 256 * rest.charCodeAt(2) + rest.charCodeAt(3) : rest.charCodeAt(1));
      if (!(to <= rest.length)) return;
      const opcode = rest.charCodeAt(0) & 0xf;
      if (opcode === OPCODE.binary) hear(rest.slice(from, to));
      else send(opcode === OPCODE.ping ? OPCODE.pong : OPCODE.close);
      rest = rest.slice(to);
    }
  }

  const socket = connect({ host: hostname, port, onread: { buffer: scratch, callback: read } }).on("error", () => {});
  const key = "Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==";
  socket.write(
    `GET ${pathname}${search} HTTP/1.1\r\nHost: ${hostname}\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n${key}\r\n\r\n`,
  );
  return {
    send: (...bytes) => send(OPCODE.binary, ...bytes),
    close: () => send(OPCODE.close),
    closed: new Promise((resolve) => socket.once("close", resolve)),
  };
}
