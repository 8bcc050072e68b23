import { whole, withServer } from "../load/server.ts";
import type { Row } from "../row.ts";

/** Each does its job at a size on a fresh server, and gives how many units of work that was. */
const JOBS = [
  {
    work: "a match of 3,000 and of 30,000 rounds, with its replay",
    unit: "round",
    size: 3000,
    async run(server, rounds) {
      const { id } = await server.finished(
        `matches/${await server.order({ players: ["a", "b"], rounds, tickMs: 0, seed: "1" })}`,
      );
      return (await server.replay(id)).journal.length;
    },
  },
  {
    work: "a double elimination of 40 and of 400 entrants",
    unit: "match",
    size: 40,
    async run(server, count) {
      const request = {
        game: "maze",
        format: "double-elimination",
        entrants: Array(count).fill("random"),
        bestOf: 1,
        playOffs: 0,
      };
      const { id } = await server.json("POST", "tournaments", { ...request, rounds: 10, tickMs: 0 });
      const { standings } = await server.finished(`tournaments/${id}`, 500);
      return standings.reduce((sum, { figures }) => sum + figures.played, 0) / 2;
    },
  },
  {
    work: "300 and 3,000 stored matches, each played and then listed",
    unit: "match",
    size: 300,
    async run(server, count) {
      for (let match = 0; match < count; match++) {
        await server.finished(`matches/${await server.order({ players: ["random"], rounds: 1, map: "small" })}`, 1);
        await server.json("GET", "matches?status=finished&limit=20");
      }
      return count;
    },
  },
  {
    work: "1,000 rounds in a maze of 31 × 21 and of 99 × 67",
    unit: "cell",
    size: 1,
    async run(server, scale) {
      const options = scale === 1 ? { width: 31, height: 21 } : { width: 99, height: 67 };
      await server.finished(
        `matches/${await server.order({ players: ["a", "b"], rounds: 1000, tickMs: 0, seed: "1", options })}`,
      );
      return options.width * options.height;
    },
  },
];

function measure({ run, size }, scale) {
  return withServer(async (server) => {
    const bots = server.load("bots.ts");
    await bots.ask("enterSdk", server.url, ["a"]);
    await bots.ask("enterJson", server.url, ["b"]);
    await run(server, size);
    const before = await server.ask("cpuMs");
    const units = await run(server, size * scale);
    return { micros: (1000 * ((await server.ask("cpuMs")) - before)) / units, peakMb: await server.ask("peakMb") };
  });
}

export default async function growthRows(): Promise<Row[]> {
  const rows = [];
  for (const job of JOBS) {
    const [usual, tenfold] = [await measure(job, 1), await measure(job, 10)];
    const describe = ({ micros, peakMb }) => `${whole(micros)} µs of server CPU a ${job.unit}; ${whole(peakMb)} MB`;
    rows.push({
      work: `Ten times the size: ${job.work}`,
      measured: describe(tenfold),
      baseline: describe(usual),
      target: "no faster than the work (within 25%)",
      holds: tenfold.micros <= 1.25 * usual.micros && tenfold.peakMb <= 10 * usual.peakMb,
    });
  }
  return rows;
}
