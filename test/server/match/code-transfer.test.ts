import { randomBytes } from "node:crypto";
import { expect, test } from "vitest";
import { CodeReceiver, CodeSender } from "../../../server/match/code-transfer.ts";
import { MB } from "../../../shared/sizes.ts";
import { codeFrom } from "../../support/sandbox.ts";

const botWith = (net, source = "// A bot.") => ({ code: codeFrom({ "bot.ts": source, empty: "", "net.bin": net }) });

function link(keptBytes) {
  const receiver = new CodeReceiver();
  const sizes = [];
  const sender = new CodeSender(async (news) => {
    sizes.push(JSON.stringify(news).length);
    receiver.hear(news);
  }, keptBytes);
  /** Resolves to the megabytes that it took. */
  async function pass(...seats) {
    sizes.length = 0;
    const arrived = await new Promise((resolve) =>
      sender.send(seats, (listed) => resolve(receiver.restore(JSON.parse(JSON.stringify(listed))))),
    );
    const plain = ({ code, ...seat }) => [
      seat,
      code?.entry,
      [...(code?.files ?? [])].map(([path, bytes]) => [path, Buffer.from(bytes).toString("hex")]),
    ];
    expect(arrived.map(plain)).toEqual(seats.map(plain));
    expect(Math.max(0, ...sizes)).toBeLessThan(MB / 2);
    return Math.round((sizes.reduce((sum, size) => sum + size, 0) * 0.75) / MB);
  }
  return pass;
}

test("a file travels once and in pieces, whichever bots have it", async () => {
  const [pass, net] = [link(), randomBytes(MB + 1)];
  expect(await pass(botWith(net), { kind: "house" }, botWith(net))).toBe(1);
  expect(await pass(botWith(net, "// Changed."))).toBe(0);
});

test("the files used longest ago are forgotten, never before their match has them, and then travel again", async () => {
  const pass = link(2.5 * MB);
  const [ada, bo, cy] = [1, 2, 3].map(() => botWith(randomBytes(MB)));
  expect([await pass(ada, bo, cy), await pass(bo, cy), await pass(ada)]).toEqual([3, 0, 1]);
});
