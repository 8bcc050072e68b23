import { renewed } from "../../../shared/rating/ladder.ts";
import { BETTER, gainsOfNoChange, matchesToPlace, settledLadders, UNRAISED, WORSE } from "../../support/new-version.ts";
import type { Row } from "../row.ts";

const describe = ({ highest, mean }) => `${mean.toFixed(1)} on average, ${highest.toFixed(1)} at the highest`;

export default function newVersionRows(): Row[] {
  const ladders = settledLadders(200);
  const unguarded = { handIn: (rating) => ({ mu: rating.mu, sigma: renewed(rating).sigma }) };
  return [
    ...Object.entries({ better: BETTER, worse: WORSE }).map(([word, change]) => ({
      work: `Matches until a much ${word} version has its place`,
      measured: `${matchesToPlace(ladders, change)}`,
      baseline: `With sigma left alone: ${matchesToPlace(ladders, { ...change, ...UNRAISED })}`,
    })),
    ...Object.entries({ once: undefined, "every five matches": 5 }).map(([words, every]) => ({
      work: `Skill gained in 100 matches by a version that is no better, handed in ${words}`,
      measured: describe(gainsOfNoChange(ladders, { every })),
      baseline: [
        `With sigma left alone: ${describe(gainsOfNoChange(ladders, UNRAISED))}`,
        `With no proven skill: ${describe(gainsOfNoChange(ladders, { ...unguarded, every }))}`,
      ].join(". "),
    })),
  ];
}
