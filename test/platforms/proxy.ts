// A browser's only way out. It leads to one test's server alone, and has each page report its errors.
import { once } from "node:events";
import { createServer, request } from "node:http";
import { connect } from "node:net";
import { text } from "node:stream/consumers";
import { LAN_HOST } from "../support/chromium.ts";

/** Runs before a page's own scripts. WebDriver tells of no errors, and a page's own list would go with the page. */
function watchPage() {
  const report = (message) => navigator.sendBeacon("/test/error", message);
  addEventListener("error", ({ message, error }) => report(`${message}\n${error?.stack}`));
  addEventListener("unhandledrejection", ({ reason }) => report(`${reason}\n${reason?.stack}`));
  addEventListener("securitypolicyviolation", (event) => report(`${event.violatedDirective}: ${event.blockedURI}`));
}

/** Neither browser's window can be made as narrow as a phone, so the page goes in a frame. */
const PHONE = '<!doctype html><body style="margin: 0"><iframe width="375" height="667" style="border: 0"></iframe>';

export async function openProxy() {
  const sockets = new Set();
  const proxy = {
    /** The port of the server, which the browser knows as `LAN_HOST`. */
    serverPort: 0,
    /** More for each page to run first. */
    script: "",
    errors: [],
    close() {
      for (const socket of sockets) socket.destroy();
      http.close();
    },
  };
  const isServer = (host) => host === `${LAN_HOST}:${proxy.serverPort}`;

  const http = createServer(async (asked, answer) => {
    if (!isServer(asked.headers.host)) return answer.writeHead(403).end();
    const { pathname, search } = new URL(asked.url);
    if (pathname === "/test/error") {
      proxy.errors.push(await text(asked));
      return answer.end();
    }
    if (pathname === "/test/phone") return answer.setHeader("Content-Type", "text/html").end(PHONE);
    if (pathname === "/test/first.js")
      return answer.setHeader("Content-Type", "text/javascript").end(`(${watchPage})();${proxy.script}`);
    const headers = { ...asked.headers, "accept-encoding": "identity" };
    const to = { host: "127.0.0.1", port: proxy.serverPort, path: pathname + search, agent: false };
    const passed = request({ ...to, method: asked.method, headers }, async (given) => {
      if (!given.headers["content-type"]?.includes("html"))
        return given.pipe(answer.writeHead(given.statusCode, given.headers));
      const { "content-length": _, ...kept } = given.headers;
      const page = await text(given).catch(() => "");
      answer.writeHead(given.statusCode, kept).end(page.replace("<title>", '<script src="/test/first.js"></script>$&'));
    });
    asked.pipe(passed).on("error", () => answer.destroy());
  });

  /** For a WebSocket. Firefox asks for a tunnel first, and WebKit does not. */
  function tunnel(host, socket, begin) {
    if (!isServer(host)) return socket.destroy();
    const server = connect(proxy.serverPort, "127.0.0.1").on("error", () => socket.destroy());
    begin(server);
    socket
      .on("close", () => server.destroy())
      .pipe(server)
      .pipe(socket);
  }
  http.on("connect", ({ url }, socket) => tunnel(url, socket, () => socket.write("HTTP/1.1 200 OK\r\n\r\n")));
  http.on("upgrade", ({ url, headers }, socket) => {
    const lines = Object.entries(headers).map(([name, value]) => `${name}: ${value}\r\n`);
    const head = `GET ${url.replace(/^\w+:\/\/[^/]+/, "")} HTTP/1.1\r\n${lines.join("")}\r\n`;
    tunnel(headers.host, socket, (server) => server.write(head));
  });
  http.on("connection", (socket) => sockets.add(socket.on("error", () => {})));
  await once(http.listen(0, "127.0.0.1"), "listening");
  return Object.assign(proxy, { address: `127.0.0.1:${http.address().port}` });
}
