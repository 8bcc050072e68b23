import { once } from "node:events";
import { loadPack } from "../../server/games/catalog.ts";
import { playLocally } from "../../server/match/offline/play.ts";
import { SandboxSeat } from "../../server/match/seats/sandbox-seat.ts";
import { packagePath } from "../../server/paths.ts";
import { codeOf } from "../../shared/code/bot-code.ts";
import { specify } from "../../shared/match/spec.ts";

/** A bot whose `act` has this body, from line 2. */
export const acting = (body, kind = "") => `export default { ${kind} act(view: any, context) {\n${body}\n} };`;

/** From TypeScript, or from an object of paths and contents. */
export const codeFrom = (files) => codeOf(Object.entries(typeof files === "string" ? { "bot.ts": files } : files));

/** A seat that has had its `start`. `turn` resolves to its answer. */
export function sandboxOf(files, { game = {}, spec = {}, botSeed = "seed" } = {}) {
  const seat = new SandboxSeat(game, spec, codeFrom(files), "");
  const sandbox = { seat, log: "", turn };
  let round = 0;
  async function turn(view = {}) {
    seat.send({ type: "turn", id: round + 1, round: round++, deadlineMs: 100, bankMs: 0, view });
    return (await once(seat, "answer"))[0];
  }
  seat.on("log", (text) => {
    sandbox.log += text;
  });
  seat.send({ type: "start", match: "test", game: "test", seat: 0, players: ["a"], botSeed, setup: {} });
  return sandbox;
}

/** A house bot's files as one, for submitting. */
export async function sourceOf(path) {
  const { build } = await import("rolldown");
  const { output } = await build({ input: packagePath(`client/bots/${path}`), external: ["ringside"], write: false });
  return output[0].code;
}

/** Plays seat 0 against house bots. It is a house bot too, or has a `source`. */
export async function playSeat(gameName, bot, opponents, request = {}) {
  const pack = await loadPack(gameName);
  const bots = [bot, ...opponents].map((own) =>
    own.source ? { kind: "sandboxed", name: "submitted", code: codeFrom(own.source) } : { kind: "house", name: own },
  );
  const players = bots.map((_, seat) => `seat ${seat}`);
  const spec = specify(pack.game, { players, seed: "1", clock: { tickMs: 0 }, ...request });
  const receipts = [];
  const result = await playLocally(pack, spec, bots, { entry: (entry) => receipts.push(entry.receipts[0]) });
  const budgets = receipts.flatMap(({ budget }) => budget ?? []);
  return { result, receipts, peakShare: Math.max(...budgets.map(({ used, allowed }) => used / allowed)) };
}
