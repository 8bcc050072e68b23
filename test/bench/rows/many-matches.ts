import { lateCount, quantile, whole, withServer } from "../load/server.ts";
import type { Row } from "../row.ts";

const MATCHES = 100;

export default function manyMatchRows(): Promise<Row[]> {
  return withServer(async (server) => {
    const namesOf = (...seats) => Array.from({ length: MATCHES }, (_, match) => seats.map((seat) => `${match}${seat}`));
    const bots = server.load("bots.ts");
    await bots.ask("enterSdk", server.url, namesOf("a", "b").flat());
    await bots.ask("enterJson", server.url, namesOf("c", "d").flat());

    const rates = bots.ask("rates", namesOf("a").flat());
    const [begun, cpuBefore] = [performance.now(), await server.ask("cpuMs")];
    const ids = [];
    for (const players of namesOf("a", "b", "c", "d"))
      ids.push(await server.order({ players, tickMs: 100, deadlineMs: 100 }));
    const [slowest, median] = [Math.min(...(await rates)), quantile(await rates, 0.5)];
    const load = ((await server.ask("cpuMs")) - cpuBefore) / (performance.now() - begun);
    let late = 0;
    for (const id of ids) late += lateCount(await server.finished(`matches/${id}`));
    const peakMb = await server.ask("peakMb");
    return [
      {
        work: "100 matches at once at 10 rounds a second, each with two SDK and two `/bot` bots on a 100 ms deadline",
        measured: `the median at ${median.toFixed(2)} rounds a second, the slowest at ${slowest.toFixed(2)}; ${late} late; ${whole(100 * load)}% of a core; ${whole(peakMb)} MB`,
        target: "the pace holds (within 1%); none late; under 1 GB",
        holds: slowest >= 9.9 && late === 0 && peakMb < 1000,
      },
    ];
  });
}
