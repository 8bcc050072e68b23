// Reads a command line just far enough to find its files. A backslash is text, as it is in a path on Windows.

const QUOTED = /"([^"]*)"|'([^']*)'/g;
const WORD = /(?:"[^"]*"|'[^']*'|[^\s&|;])+|[&|;]+/g;

export const unquoted = (text: string) => text.replace(QUOTED, "$1$2");

/** Without their quotes. What joins two commands, such as `&&`, is a word too. */
export const wordsOf = (line: string) => (line.match(WORD) ?? []).map(unquoted);

/** The first character outside quotes that only a shell could act on. */
export const shellSignIn = (line: string) => /[&|;<>$`]/.exec(line.replace(QUOTED, ""))?.[0];
