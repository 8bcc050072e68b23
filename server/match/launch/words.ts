// Reads a command line just far enough to find its files. A backslash is text, as it is in a path on Windows.
import { statSync } from "node:fs";

const QUOTED = /"([^"]*)"|'([^']*)'/g;
const WORD = /(?:"[^"]*"|'[^']*'|[^\s&|;])+|[&|;]+/g;

export const unquoted = (text: string) => text.replace(QUOTED, "$1$2");

/** Without their quotes. What joins two commands, such as `&&`, is a word too. */
export const wordsOf = (line: string) => (line.match(WORD) ?? []).map(unquoted);

/** The first character outside quotes that only a shell could act on. */
export const shellSignIn = (line: string) => /[&|;<>$`]/.exec(line.replace(QUOTED, ""))?.[0];

export function kindOf(path: string): "file" | "folder" | undefined {
  try {
    const stats = statSync(path);
    return stats.isFile() ? "file" : stats.isDirectory() ? "folder" : undefined;
  } catch {
    return undefined;
  }
}

export const isFile = (path: string) => kindOf(path) === "file";

export const isFolder = (path: string) => kindOf(path) === "folder";
