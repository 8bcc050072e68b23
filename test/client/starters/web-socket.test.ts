import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { cpSync } from "node:fs";
import { createServer } from "node:http";
import { describe, expect, onTestFinished } from "vitest";
import { WebSocketServer } from "ws";
import { packagePath } from "../../../server/paths.ts";
import { scratch, start } from "../../support/cli.ts";
import { testWith } from "../../support/needs.ts";

const WELCOME = JSON.stringify({ type: "welcome", protocol: 1, token: "t", name: "ada" });

/** A server that passes the starter's check of its health, and leaves the WebSocket to the test. */
async function openServer() {
  const http = createServer((_request, response) => response.end('{"event":"e"}'));
  const sockets = new WebSocketServer({ server: http });
  await once(http.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void http.close());
  return { sockets, url: `http://127.0.0.1:${http.address().port}` };
}

describe.for([
  ["python", "python3", ["python3", "maze.py"]],
  ["java", "javac", ["java", "-XX:TieredStopAtLevel=1", "Bot"]],
])("the %s starter's WebSocket", ([language, needs, [program, ...args]]) => {
  testWith(needs)("checks the handshake, and answers a Close frame and tells its cause", async () => {
    const cwd = scratch();
    cpSync(packagePath(`client/starters/${language}`), cwd, { recursive: true });
    if (language === "java") {
      cpSync(`${cwd}/maze.java`, `${cwd}/Bot.java`);
      execFileSync("javac", ["-J-XX:TieredStopAtLevel=1", "Bot.java"], { cwd });
    }
    const { sockets, url } = await openServer();
    sockets.once("headers", (headers) => {
      headers[headers.findIndex((line) => line.startsWith("Sec-WebSocket-Accept"))] = "Sec-WebSocket-Accept: wrong";
    });
    const bot = start(program, [...args, url, "--name", "ada"], { cwd, env: { RINGSIDE_HOME: cwd } });

    const [impostor] = await once(sockets, "connection");
    const outcome = ["message", "close"].map((event) => once(impostor, event).then(() => event));
    expect(await Promise.race(outcome)).toBe("close");

    const [socket] = await once(sockets, "connection");
    await once(socket, "message");
    socket.send(WELCOME);
    socket.close(1008, "too fast");
    // 1006 would mean that the bot hung up with no Close frame of its own.
    expect((await once(socket, "close"))[0]).toBe(1000);
    await bot.waitFor(/The connection dropped \(.*1008.*too fast\)\. Reconnecting/);
    await once(sockets, "connection");
  });
});
