import { quantile, whole, withServer } from "../load/server.ts";
import type { Row } from "../row.ts";

const ROUNDS = 10_000;
const FIRST_ROUNDS = 3000;
const RUNS = 5;

const BOTS = { enterSdk: "SDK bots", enterJson: "bots on `/bot`" };

const median = (rates) => quantile(rates, 0.5);

/** Seats two bots, in a process of their own. Gives a function that has them play, and resolves to their rate. */
async function contender(server, url, enter, start) {
  const [bots, names] = [server.load("bots.ts"), [`a ${enter}`, `b ${enter}`]];
  await bots.ask(enter, url, names);
  return async (rounds) => {
    const [[rate], id] = await Promise.all([bots.ask("rates", names), start(rounds, names)]);
    if (id) await server.replay(id);
    return rate;
  };
}

const onRingside = (server, enter) =>
  contender(server, server.url, enter, (rounds, players) => server.order({ players, rounds, tickMs: 0, seed: "1" }));

async function onBare(server, module, enter) {
  const bare = server.load(module);
  return contender(server, await bare.ask("address"), enter, (rounds) => bare.ask("play", rounds));
}

/** They take turns, so that a slow spell of the machine falls on all. Gives the median rate of each. */
async function inTurns(plays) {
  const rates = plays.map(() => []);
  for (let run = 0; run < RUNS; run++) for (const [at, play] of plays.entries()) rates[at].push(await play());
  return rates.map(median);
}

const rowsOf = (work, rates, bare, more, share): Row[] =>
  Object.values(BOTS).map((bots, at) => ({
    work: `Lock-step maze, two instant ${bots}, ${work}`,
    measured: `${whole(rates[at])} rounds a second: ${(rates[at] / bare).toFixed(2)} of bare \`ws\``,
    baseline: `bare \`ws\` ${whole(bare)}; ${more}`,
    target: `${share} of bare \`ws\``,
    holds: rates[at] >= share * bare,
  }));

async function warmRows(server): Promise<Row[]> {
  const plays = [
    await onBare(server, "bare-ws.ts", "enterJson"),
    await onBare(server, "bare-colyseus.ts", "enterBareRoom"),
    await onRingside(server, "enterSdk"),
    await onRingside(server, "enterJson"),
  ].map((play) => () => play(ROUNDS));
  for (const play of plays) await play();
  const [bare, room, ...rates] = await inTurns(plays);
  return rowsOf("journal on", rates, bare, `bare Colyseus room ${whole(room)}`, 0.8);
}

/** Each run has a new server and new bots, and so has the baseline. A warm one is given beside it. */
async function freshRows(server): Promise<Row[]> {
  const fresh = (seat) => () => withServer(async (server) => (await seat(server))(FIRST_ROUNDS));
  const playWarm = await onBare(server, "bare-ws.ts", "enterJson");
  await playWarm(ROUNDS);
  const [warm, bare, ...rates] = await inTurns([
    () => playWarm(FIRST_ROUNDS),
    fresh((server) => onBare(server, "bare-ws.ts", "enterJson")),
    ...Object.keys(BOTS).map((enter) => fresh((server) => onRingside(server, enter))),
  ]);
  return rowsOf(`a fresh server's first ${whole(FIRST_ROUNDS)} rounds`, rates, bare, `once warm ${whole(warm)}`, 0.6);
}

export default async function lockStepRows(): Promise<Row[]> {
  return [...(await withServer(warmRows)), ...(await withServer(freshRows))];
}
