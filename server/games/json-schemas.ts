import { z } from "zod";
import { messageOf } from "../../shared/errors.ts";
import type { GameSchemas, JsonSchema } from "../../shared/event/views.ts";
import type { Game } from "../../shared/games/game.ts";
import { Simulation } from "../../shared/match/simulation.ts";
import type { GamePack } from "./pack.ts";
import { trialSpecOf } from "./trial-spec.ts";

/** What a bot is sent and may answer. */
export function schemasOf({ game }: GamePack): GameSchemas {
  return {
    setup: game.setupSchema ? jsonSchemaOf(game.setupSchema, "output") : guessSetup(game),
    view: jsonSchemaOf(game.viewSchema, "output"),
    action: jsonSchemaOf(game.actionSchema, "input"),
  };
}

/** A schema that zod cannot write at all accepts anything, as it must not keep a plug-in from being served. */
function jsonSchemaOf(schema: z.ZodType, io: "input" | "output"): JsonSchema {
  try {
    return z.toJSONSchema(schema, {
      io,
      unrepresentable: "any",
      // A list's key is for the delta codec, and a strict validator refuses a word that it does not know.
      override: ({ jsonSchema }) => delete jsonSchema.key,
    }) as JsonSchema;
  } catch (error) {
    return { description: `It cannot be written as JSON Schema: ${messageOf(error)}` };
  }
}

/** From the match that every plug-in has played when it was loaded, so that this cannot fail. */
function guessSetup(game: Game): JsonSchema {
  const { setup } = new Simulation(game, trialSpecOf(game)).start("trial", 0);
  const description = "Guessed from one match, as the game has no setupSchema.";
  return { description, ...schemaLike(JSON.parse(JSON.stringify(setup))) };
}

function schemaLike(value: unknown): JsonSchema {
  if (value === null || value === undefined) return {};
  if (Array.isArray(value)) {
    const kinds = new Set(value.map((item) => JSON.stringify(schemaLike(item))));
    return { type: "array", items: kinds.size === 1 ? schemaLike(value[0]) : {} };
  }
  if (typeof value !== "object") return { type: typeof value };
  const properties = Object.fromEntries(Object.entries(value).map(([name, field]) => [name, schemaLike(field)]));
  return { type: "object", properties, required: Object.keys(properties) };
}
