import { startPeer } from "../load/peer.ts";
import { quantile, whole, withServer } from "../load/server.ts";
import type { Row } from "../row.ts";

const ROUNDS = 10_000;
const RUNS = 5;

export default function lockStepRows(): Promise<Row[]> {
  return withServer(async (server) => {
    const [ws, colyseus] = [startPeer("bare-ws.ts"), startPeer("bare-colyseus.ts")];
    const onRingside = (players) => server.order({ players, rounds: ROUNDS, tickMs: 0, seed: "1" });
    const contenders = [
      { enter: "enterJson", url: await ws.ask("address"), play: () => ws.ask("play", ROUNDS) },
      { enter: "enterBareRoom", url: await colyseus.ask("address"), play: () => colyseus.ask("play", ROUNDS) },
      { enter: "enterSdk", url: server.url, play: onRingside },
      { enter: "enterJson", url: server.url, play: onRingside },
    ].map((contender, at) => ({ ...contender, names: [`a${at}`, `b${at}`], bots: server.load("bots.ts"), rates: [] }));
    for (const { bots, enter, url, names } of contenders) await bots.ask(enter, url, names);

    // They take turns, so that a slow spell of the machine falls on all. The first run warms up.
    for (let run = 0; run <= RUNS; run++) {
      for (const { bots, names, play, rates } of contenders) {
        const [[rate], id] = await Promise.all([bots.ask("rates", names), play(names)]);
        if (id) await server.replay(id);
        if (run > 0) rates.push(rate);
      }
    }
    await Promise.all([ws.stop(), colyseus.stop()]);

    const [bare, room, sdk, json] = contenders.map(({ rates }) => quantile(rates, 0.5));
    return [
      ["SDK bots", sdk],
      ["bots on `/bot`", json],
    ].map(([bots, rate]) => ({
      work: `Lock-step maze, two instant ${bots}, journal on`,
      measured: `${whole(rate)} rounds a second: ${(rate / bare).toFixed(2)} of bare \`ws\``,
      baseline: `bare \`ws\` ${whole(bare)}; bare Colyseus room ${whole(room)}`,
      target: "0.5 of bare `ws`",
      holds: rate >= bare / 2,
    }));
  });
}
