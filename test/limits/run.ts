// The trials as tests, which main.ts runs. The name of this file keeps them out of `npm test`.
import { test } from "vitest";
import { ROWS } from "./page.ts";
import { TRIALS } from "./trials/index.ts";

for (const [row, figure] of ROWS) if (TRIALS[row]) test(row, (context) => TRIALS[row](figure, context));
