import type { Problem } from "../../../shared/code/problem.ts";
import type { Position } from "./position.ts";

/** A global that is no property of `globalThis`, through which compiled code reaches the host's things. */
export const HIDDEN = "$ringside";

/** The bot's folder, as the bot sees it. */
export const FOLDER = "/bot";

/** One of a bot's source files, ready for QuickJS. */
export type Script = {
  text: string;
  /** QuickJS gives no line for an import that fails. A computed one has no specifier. */
  imports: { specifier: string | undefined; names: string[]; line: number }[];
  /** Nor has a loop a place in its bytecode. `owner` is the head of its function, and is 0 at the top level. */
  loops: { at: Position; owner: [from: Position, to: Position] }[];
  /** QuickJS keeps no name with the bytecode of a method or an arrow function. */
  functions: { name: string | undefined; head: [from: Position, to: Position] }[];
};

/** By path. A file that does not compile matters only once it is imported. */
export type Scripts = Map<string, Script | Problem>;

/** The bot's own file that an import names, as `client/sdk/process/hooks.ts` finds it on a laptop. */
export function resolveFile(specifier: string, importer: string, files: ReadonlyMap<string, unknown>) {
  if (!/^(\.\.?\/|\/|file:)/.test(specifier)) return undefined;
  try {
    const path = decodeURIComponent(new URL(specifier, urlOf(importer)).pathname);
    const own = path.startsWith(`${FOLDER}/`) ? path.slice(FOLDER.length + 1) : "";
    return own ? [own, `${own.replace(/\.js$/, "")}.ts`].find((one) => files.has(one)) : undefined;
  } catch {
    return undefined;
  }
}

export const urlOf = (path: string) => `file://${FOLDER}/${path.split("/").map(encodeURIComponent).join("/")}`;

export const isSdk = (specifier: string) => /^ringside$|^\..*\/ringside\.mjs$/.test(specifier);
