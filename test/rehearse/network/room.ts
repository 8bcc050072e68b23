import assert from "node:assert/strict";
import { readlinkSync } from "node:fs";
import { connect, createServer } from "node:net";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { folder, run, start } from "../venue.ts";

const DOOR = fileURLToPath(new URL("door.mjs", import.meta.url));

/** Passes on what comes, and then the close, each after the room's delay and in their order. */
function delay(from, to, room) {
  let passed = Promise.resolve();
  function later(deed) {
    const isDue = new Promise((resolve) => setTimeout(resolve, room.roundTripMs / 2));
    passed = passed.then(() => isDue).then(deed);
  }
  from.on("data", (bytes) => later(() => to.write(bytes)));
  from.on("error", () => {}).on("close", () => later(() => to.end()));
}

/**
 * A network namespace that has only its loopback. The server seems to be on it, at its own port, through a relay.
 * The relay adds the delay, and the kernel drops the packets, so that programs meet real retransmissions and timeouts.
 */
export async function openRoom(name, server, roundTripMs) {
  const [{ port }, path] = [new URL(server.url), join(folder, `${name}.socket`)];
  const door = start([
    "unshare",
    "--net",
    "sh",
    "-c",
    'ip link set lo up && exec "$@"',
    "sh",
    process.execPath,
    DOOR,
    port,
    path,
  ]);
  await Promise.race([door.printed(/open/), door.exited.then(() => assert.fail(door.output))]);
  assert.notEqual(readlinkSync(`/proc/${door.child.pid}/ns/net`), readlinkSync("/proc/self/ns/net"));

  const enter = ["nsenter", `--target=${door.child.pid}`, "--net"];
  const nft = (commands) => run([...enter, "nft", commands]);
  await nft("add table inet air; add counter inet air lost");
  await nft("add chain inet air in { type filter hook input priority 0; }");

  const room = {
    ...{ name, enter, roundTripMs },
    heal: () => nft("flush chain inet air in"),
    /** Drops this share of the packets, in both directions. At 100, the room is cut off and nobody is told. */
    lose: (percent) =>
      nft(
        `flush chain inet air in; add rule inet air in numgen random mod 100 offset 1 <= ${percent} counter name lost drop`,
      ),
    lostPackets: async () => +/packets (\d+)/.exec(await nft("list counter inet air lost"))[1],
  };
  createServer((near) => {
    const far = connect({ port, host: "127.0.0.1", noDelay: true });
    delay(near, far, room);
    delay(far, near, room);
  }).listen(path);
  return room;
}
