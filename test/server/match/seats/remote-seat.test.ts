import { setImmediate } from "node:timers/promises";
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { expect, test } from "vitest";
import { RemoteSeat } from "../../../../server/match/seats/remote-seat.ts";

setFlagsFromString("--expose-gc");
const collectGarbage = runInNewContext("gc");

function listenedTo(seat) {
  const answers = [];
  seat.on("answer", (answer) => answers.push(answer));
  return new WeakRef(answers);
}

test("a connection that still holds its seat's handle does not keep the finished match in memory", async () => {
  const seat = new RemoteSeat();
  const match = listenedTo(seat);
  const handle = seat.sit({ send() {} });
  await seat.close();
  await setImmediate();
  collectGarbage();
  handle.hear({ id: 1, action: null });
  expect(match.deref()).toBeUndefined();
});
