import { PAIR_MODELS, simulateSprt } from "../../support/sprt.ts";
import type { Row } from "../row.ts";

const RUNS = 2000;

/** 5%, and two standard errors of the simulation. */
const MOST_ERRORS = 0.06;

const percent = (share) => `${(100 * share).toFixed(1)}%`;

export default function sprtRows(): Row[] {
  return Object.keys(PAIR_MODELS).map((model) => {
    const [equal, ahead] = [0.5, 0.6].map((rate) => simulateSprt(model, rate, RUNS));
    const errors = [equal.first + equal.second, 1 - ahead.first, 1 - Math.min(equal.covered, ahead.covered)];
    const [wrong, missed, outside] = errors.map(percent);
    return {
      work: `Errors of compare in ${RUNS} simulations each at 50% and 60%: ${model}`,
      measured: `false winner ${wrong}, missed lead ${missed}, outside the interval ${outside}; ${Math.round(equal.pairs)} and ${Math.round(ahead.pairs)} pairs`,
      target: "5% each, within the simulation's 1 point",
      holds: Math.max(...errors) <= MOST_ERRORS,
    };
  });
}
