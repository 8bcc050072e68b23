import { z } from "zod";
import { type BotCode, codeOf } from "../../../shared/code/bot-code.ts";
import { filesFromJson, filesToJson, textOf } from "../../../shared/code/wire.ts";
import { InputError } from "../../../shared/errors.ts";
import type { SubmissionView, VersionView } from "../../../shared/event/views.ts";
import { parseInput } from "../../../shared/input.ts";
import { parseJson } from "../../../shared/json.ts";

// A hand-in to and from the bytes of a body. This runs on a thread too, so all that it takes and gives is plain data.

/** Parsing takes far more memory for a value than the value takes in writing. */
const VALUE_LIMIT = 200_000;

/** A record's schema would drop a file named `__proto__`. */
const versions = z.strictObject({ source: z.string().optional(), files: z.unknown().optional() });
const SCHEMAS = { versions, trials: versions.extend({ opponent: z.string().optional() }) };

export type HandInRoute = keyof typeof SCHEMAS;
export type HandIn = { code: BotCode; opponent?: string | undefined };

export function parseBody(route: HandInRoute, body: Uint8Array) {
  if (valuesIn(body) > VALUE_LIMIT) {
    throw new InputError(`The body has more values than the limit of ${VALUE_LIMIT.toLocaleString("en")}.`);
  }
  const json = parseJson(new TextDecoder().decode(body) || "{}");
  if (json === undefined) throw new InputError("The body is not a JSON object.");
  const { source, files, opponent }: z.output<typeof SCHEMAS.trials> = parseInput(SCHEMAS[route], json, "body");
  if ((source === undefined) === (files === undefined)) {
    throw new InputError('The body must have either "files" or "source".');
  }
  return { files: filesFromJson(source === undefined ? files : { "bot.ts": source }), opponent };
}

export function readHandIn(route: HandInRoute, body: Uint8Array): HandIn {
  const { files, opponent } = parseBody(route, body);
  return { code: codeOf(files), opponent };
}

export function writeVersion(view: SubmissionView, { language, entry, files }: BotCode): Uint8Array {
  const source = language === "wasm" ? undefined : textOf(files.get(entry)!);
  const version: VersionView = { ...view, entry, source, files: filesToJson(files) };
  return new TextEncoder().encode(JSON.stringify(version));
}

const [QUOTE, BACKSLASH, COMMA, BRACKET, BRACE] = new TextEncoder().encode('"\\,[{');

function valuesIn(json: Uint8Array): number {
  let count = 0;
  let isInText = false;
  for (let at = 0; at < json.length; at++) {
    const byte = json[at];
    if (byte === QUOTE) isInText = !isInText;
    else if (byte === BACKSLASH) at++;
    else if (!isInText && (byte === COMMA || byte === BRACKET || byte === BRACE)) count++;
  }
  return count;
}
