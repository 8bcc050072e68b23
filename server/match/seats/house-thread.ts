// The thread on which a server's house bots think.
import { parentPort } from "node:worker_threads";
import { houseBots } from "../../../client/bots/index.ts";
import { messageOf } from "../../../shared/errors.ts";
import { games } from "../../../shared/games/index.ts";
import { quote } from "../../../shared/input.ts";
import type { GamePack } from "../../games/pack.ts";
import type { FromHouse, HouseBots, ToHouse } from "./house-seat.ts";
import { InlineSeat } from "./inline-seat.ts";

const port = parentPort!;
const reply = (message: FromHouse) => port.postMessage(message);
const seats = new Map<number, Promise<InlineSeat | undefined>>();
const loaded = new Map<string, Promise<{ default?: unknown }>>();

async function importOnce(file: string): Promise<{ default?: unknown }> {
  const { importUserModule } = await import("../../../client/sdk/process/load-bot.ts");
  if (!loaded.has(file)) loaded.set(file, importUserModule(file));
  return loaded.get(file)!;
}

async function packOf({ game: name, version, plugin }: HouseBots) {
  const [game, bots] = plugin
    ? [await importOnce(plugin.game), await importOnce(plugin.bots)]
    : await Promise.all([games[name]![version - 1]!(), houseBots[name]!()]);
  return { game: game.default, bots: bots.default } as Pick<GamePack, "game" | "bots">;
}

async function open(id: number, bots: HouseBots, name: string): Promise<InlineSeat | undefined> {
  try {
    const pack = await packOf(bots);
    if (!pack.bots[name]) throw new Error("the game has none of that name");
    return new InlineSeat(pack, name)
      .on("answer", (answer) => reply({ id, answer }))
      .on("log", (log) => reply({ id, log }));
  } catch (error) {
    reply({ id, failure: `the house bot ${quote(name)} did not load: ${messageOf(error)}` });
    return undefined;
  }
}

port.on("message", async (request: ToHouse) => {
  // What fails to load fails each seat that needs it, and no other.
  if ("preload" in request) return void packOf(request.preload).catch(() => {});
  const { id, bots, name, message } = request;
  if (message.type === "start") seats.set(id, open(id, bots, name));
  (await seats.get(id))?.send(message);
  if (message.type === "end") seats.delete(id);
});
