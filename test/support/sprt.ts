import { createRandom } from "../../shared/random.ts";
import { intervalOf, sprt } from "../../shared/rating/sprt.ts";

const match = (random, rate, draws) => {
  const roll = random.next();
  return roll < draws ? 1 : roll < draws + rate - draws / 2 ? 2 : 0;
};

/** Ways for a pair to come out, in half points, each with the given win rate on average. */
export const PAIR_MODELS = {
  "independent matches": (random, rate) => match(random, rate, 0) + match(random, rate, 0),
  "half are draws": (random, rate) => match(random, rate, 0.5) + match(random, rate, 0.5),
  "the map picks the bot": (random, rate) => 2 * match(random, rate, 0),
  "the seat mostly wins": (random, rate) => (random.next() < 0.7 ? 2 : 2 * match(random, 0.5 + (rate - 0.5) / 0.3, 0)),
};

/** Runs whole comparisons, and gives the share of each verdict and of intervals that held the true rate. */
export function simulateSprt(model, rate, runs, margin = 0.1) {
  const random = createRandom(`${model} ${rate}`, "sprt");
  const shares = { first: 0, second: 0, even: 0, covered: 0, pairs: 0 };
  for (let run = 0; run < runs; run++) {
    const counts = [0, 0, 0, 0, 0];
    let verdict = null;
    while (!verdict) {
      counts[PAIR_MODELS[model](random, rate)]++;
      shares.pairs += 1 / runs;
      ({ verdict } = sprt(counts, margin));
    }
    const [low, high] = intervalOf(counts);
    shares[verdict] += 1 / runs;
    if (low <= rate && rate <= high) shares.covered += 1 / runs;
  }
  return shares;
}
