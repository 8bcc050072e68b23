import { createRandom } from "../../shared/random.ts";
import { firstRating, rateMatch, renewed, skillOf } from "../../shared/rating/ladder.ts";

// A simulated ladder of duels. Bot n has strength n, and beats one that is 6 weaker 73% of the time.

const BOTS = 30;
const NEAREST = 6;
const WARM_UP = 150;
const MOST_MATCHES = 400;
/** A bot has reached its place when it is this near to it. */
const PLACES_OFF = 3;

function play({ ratings, strengths, random }, bot) {
  const gapTo = (other) => Math.abs(ratings[other].mu - ratings[bot].mu);
  const others = [...ratings.keys()].filter((other) => other !== bot).sort((a, b) => gapTo(a) - gapTo(b));
  const rival = others[random.below(NEAREST)];
  const wins = random.next() < 1 / (1 + Math.exp((strengths[rival] - strengths[bot]) / 6));
  [ratings[bot], ratings[rival]] = rateMatch([ratings[bot], ratings[rival]], wins ? [1, 2] : [2, 1]);
}

/** The ratings of so many ladders, the same each time, in which every bot has had about 300 matches. */
export function settledLadders(count) {
  return Array.from({ length: count }, (_, run) => {
    const strengths = [...Array(BOTS).keys()];
    const ladder = { strengths, ratings: strengths.map(firstRating), random: createRandom(`${run}`, "settling") };
    for (let round = 0; round < WARM_UP; round++) for (const bot of strengths) play(ladder, bot);
    return ladder.ratings;
  });
}

/** The ratings after each match of a bot whose strength has changed. It is handed in at once, and again `every` so often. */
function* after(settled, run, { from, to, handIn = renewed, every = MOST_MATCHES }) {
  const strengths = [...settled.keys()].with(from, to);
  const ladder = { strengths, ratings: [...settled], random: createRandom(`${run}`, "changed") };
  for (let played = 0; played < MOST_MATCHES; played++) {
    if (played % every === 0) ladder.ratings[from] = handIn(ladder.ratings[from]);
    play(ladder, from);
    yield ladder.ratings;
  }
}

/** The median, over the ladders. */
export function matchesToPlace(ladders, change) {
  const counts = ladders.map((settled, run) => {
    let played = 0;
    for (const ratings of after(settled, run, change)) {
      played++;
      const below = ratings.filter((other) => skillOf(other) < skillOf(ratings[change.from])).length;
      if (Math.abs(below - change.to) <= PLACES_OFF) break;
    }
    return played;
  });
  return counts.sort((a, b) => a - b)[counts.length >> 1];
}

/** For a middling bot that is no better than it was: the means of its highest and of its mean gain in 100 matches. */
export function gainsOfNoChange(ladders, habit) {
  const [bot, mean] = [BOTS / 2, (values) => values.reduce((sum, value) => sum + value) / values.length];
  const runs = ladders.map((settled, run) => {
    const gains = [];
    for (const ratings of after(settled, run, { from: bot, to: bot, ...habit })) {
      if (gains.push(skillOf(ratings[bot]) - skillOf(settled[bot])) === 100) break;
    }
    return gains;
  });
  return { highest: mean(runs.map((gains) => Math.max(...gains))), mean: mean(runs.map(mean)) };
}

export const BETTER = { from: 5, to: 24 };
export const WORSE = { from: 24, to: 5 };
/** As if a hand-in did nothing to the rating. */
export const UNRAISED = { handIn: (rating) => rating };
