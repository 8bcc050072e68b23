import { z } from "zod";
import { schemasOf } from "../../../../../server/games/json-schemas.ts";
import { games } from "../../../../../shared/games/index.ts";

const { default: maze } = await games.maze.at(-1)();

/** A game that the SDK has no types for. It has the maze's setup. */
export const PLUGIN = {
  game: "auction",
  schemas: schemasOf({
    bots: {},
    game: {
      ...maze,
      viewSchema: z.object({
        coins: z.int().describe("What you have left to bid."),
        lots: z.array(z.object({ prize: z.int(), kind: z.enum(["gem", "map"]), owner: z.int().nullable() })),
      }),
      actionSchema: z.union([z.enum(["PASS"]), z.object({ bid: z.int() })]),
    },
  }),
};

/** Asks a language's service about code that has a ‸ where the cursor is. A subject is a game's name, or `PLUGIN`. */
export function asking(open, entry) {
  const services = new Map();
  const ask =
    (question) =>
    (subject, code, others = {}, path = entry) => {
      if (!services.has(subject)) services.set(subject, open(subject.game ? subject : { game: subject }));
      const sources = new Map(Object.entries({ ...others, [path]: code.replace("‸", "") }));
      return services.get(subject)[question]({ sources, path, at: code.indexOf("‸") });
    };
  const complete = ask("complete");
  const labels = (...place) => complete(...place)?.choices.map(({ label }) => label) ?? [];
  return { complete, labels, explain: ask("explain"), signature: ask("signature") };
}
