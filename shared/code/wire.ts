import { fromBase64, toBase64 } from "@exodus/bytes/base64.js";
import { InputError } from "../errors.ts";
import { quote } from "../input.ts";

/** Files as they travel in JSON, by their paths. */
export type FilesJson = Record<string, string | { base64: string }>;

/** JSON takes six characters for each of these. */
const CONTROL = /[^\t\n\r -\uffff]/;

/** `undefined` unless it is UTF-8. A byte order mark stays, so that the text gives the same bytes again. */
export function textOf(bytes: Uint8Array): string | undefined {
  try {
    return new TextDecoder("utf-8", { fatal: true, ignoreBOM: true }).decode(bytes);
  } catch {
    return undefined;
  }
}

export function filesToJson(files: Iterable<readonly [string, Uint8Array]>): FilesJson {
  return Object.fromEntries(
    [...files].map(([path, bytes]) => {
      const text = textOf(bytes);
      return [path, text === undefined || CONTROL.test(text) ? { base64: toBase64(bytes) } : text];
    }),
  );
}

/** Throws an `InputError` for what is not of that form. The paths are as they came: `codeOf` checks them. */
export function filesFromJson(json: unknown): Map<string, Uint8Array> {
  if (typeof json !== "object" || json === null || Array.isArray(json)) {
    throw new InputError(`files is ${quote(json)}, but must be an object of paths and their contents.`);
  }
  return new Map(Object.entries(json).map(([path, contents]) => [path, bytesFromJson(path, contents)]));
}

function bytesFromJson(path: string, contents: unknown): Uint8Array {
  if (typeof contents === "string") return new TextEncoder().encode(contents);
  const { base64 } = (contents ?? {}) as { base64?: unknown };
  if (typeof base64 !== "string") {
    throw new InputError(`files[${quote(path)}] is ${quote(contents)}, but must be text or {"base64":"…"}.`);
  }
  try {
    // The base64 command breaks its lines.
    return fromBase64(base64.replace(/\s+/g, ""));
  } catch {
    throw new InputError(`files[${quote(path)}].base64 is not valid base64.`);
  }
}
