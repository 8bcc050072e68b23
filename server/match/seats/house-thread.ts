// The thread on which a server's house bots think.
import { parentPort } from "node:worker_threads";
import { loadPack, usePlugins } from "../../games/catalog.ts";
import type { FromHouse, ToHouse } from "./house-seat.ts";
import { InlineSeat } from "./inline-seat.ts";

const port = parentPort!;
const reply = (message: FromHouse) => port.postMessage(message);
const seats = new Map<number, Promise<InlineSeat>>();

async function open(id: number, game: string, bot: string): Promise<InlineSeat> {
  return new InlineSeat((await loadPack(game)).bots[bot]!)
    .on("answer", (answer) => reply({ id, answer }))
    .on("log", (log) => reply({ id, log }));
}

await usePlugins(process.argv.slice(2));

port.on("message", async ({ id, bot, message }: ToHouse) => {
  if (message.type === "start") seats.set(id, open(id, message.game, bot));
  (await seats.get(id))?.send(message);
  if (message.type === "end") seats.delete(id);
});
