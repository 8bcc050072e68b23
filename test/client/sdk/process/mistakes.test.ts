import { expect, test } from "vitest";
import { BotProcess } from "../../../../client/sdk/process/bot-process.ts";

test("a program is told what is wrong with each line that it meant as an answer", async () => {
  const lines = ['{"id":"1","action":"UP"}', '{"action":"UP"}', "{'id': 1, 'action': 'UP'}", "my action: UP"];
  const print = `console.log(${JSON.stringify(lines.join("\n"))})`;
  const script = `process.stdin.once("data", () => { ${print}; process.stdin.destroy(); })`;
  const mistakes = [];
  await new Promise((exit) => {
    const listener = { log() {}, mistake: (why) => mistakes.push(why), exit };
    const bot = new BotProcess({ command: process.execPath, args: ["-e", script] }, listener);
    bot.send({ type: "turn", id: 1, round: 0 });
  });
  expect(mistakes).toEqual([
    `An answer has the id "1", which is text: give the turn's id, 1.`,
    'An answer has no id: answer each turn with {"id":…,"action":…}.',
    "An answer is not valid JSON: {'id': 1, 'action': 'UP'}",
  ]);
});
