import sdk from "../../../../../dist/starters/ringside.d.ts?raw";
import { GAME_FOLDER } from "../../../../../shared/code/junk.ts";
import type { JsonSchema } from "../../../../../shared/event/views.ts";
import type { Subject } from "../service.ts";

/** JavaScript itself, as far as the sandbox has it. */
const STANDARD = import.meta.glob<string>(
  [
    "../../../../../node_modules/typescript-6/lib/lib.{es5,es201[5-9],es202[0-3]}*.d.ts",
    "!**/*.{intl,full,sharedmemory}.d.ts",
  ],
  { query: "?raw", import: "default", eager: true, exhaustive: true },
);

/** One of `View`, `Action` and `Setup`, of the game that the bot is for. */
export const ofGame = (name: string) => `import("/.library/game").${name}`;

/** The declarations that a bot's files see, by path. */
export function libraryOf({ game, schemas }: Subject): Map<string, string> {
  const types = (["View", "Action", "Setup"] as const).map((name) => {
    const schema = schemas?.[name.toLowerCase() as Lowercase<typeof name>];
    return `export type ${name} = ${schema ? typeOf(schema) : `import("ringside").${game}.${name}`};`;
  });
  const surroundings = `
    declare module "*/ringside.mjs" { export * from "ringside"; }
    declare module "*/${GAME_FOLDER}/game.ts" {
      ${["View", "Action", "Setup"].map((name) => `export type ${name} = ${ofGame(name)};`).join(" ")}
    }
    declare const console: {
      /** Writes a line to your bot's log. */
      log(...values: unknown[]): void;
    };`;
  return new Map([
    ...Object.entries(STANDARD).map(([path, text]) => [`/.library/${path.split("/").at(-1)}`, text] as const),
    // So a plain `Bot` or `Context` is one for this game.
    [
      "/.library/ringside.d.ts",
      sdk.replace(/\b(View|Action|Setup) = (unknown|any)/g, (_, name) => `${name} = ${ofGame(name)}`),
    ],
    ["/.library/game.d.ts", types.join("\n")],
    ["/.library/surroundings.d.ts", surroundings],
  ]);
}

function typeOf(schema: JsonSchema): string {
  const { type, properties, required, items, prefixItems, additionalProperties } = schema;
  const values = "const" in schema ? [schema.const] : schema.enum;
  const choices = values?.map((value) => JSON.stringify(value)) ?? (schema.anyOf ?? schema.oneOf)?.map(typeOf);
  if (choices) return `(${choices.join(" | ")})`;
  if (Array.isArray(type)) return typeOf({ anyOf: type.map((type) => ({ ...schema, type })) });
  if (type === "array") return prefixItems ? `[${prefixItems.map(typeOf)}]` : `${typeOf(items || {})}[]`;
  if (type !== "object") return type === "integer" ? "number" : (type ?? "any");
  if (!properties) return `Record<string, ${typeOf(additionalProperties || {})}>`;
  const fields = Object.entries(properties).map(([name, field]) => {
    const doc = field.description ? `/** ${field.description.replaceAll("*/", "* /")} */` : "";
    return `\n${doc}\n${JSON.stringify(name)}${required?.includes(name) ? "" : "?"}: ${typeOf(field)};`;
  });
  return `{${fields.join("")}}`;
}
