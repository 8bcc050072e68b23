import { parse } from "@babel/parser";
import type { Node, Program } from "@babel/types";

/** In characters. A longer file is mostly data, such as weights, whose tree takes more memory than it is worth. */
export const MOST_PARSED = 1_000_000;

type Dialect = "javascript" | "typescript";

/** A syntax error in a user's file. */
export class SourceError extends SyntaxError {
  readonly line: number;

  constructor(message: string, line: number) {
    super(message.replace(/\.? \(\d+:\d+\)$/, ""));
    this.line = line;
  }
}

const read = (text: string, dialect: Dialect, errorRecovery: boolean) =>
  parse(text, {
    sourceType: "module",
    plugins: dialect === "typescript" ? ["typescript"] : [],
    attachComment: false,
    createImportExpressions: true,
    errorRecovery,
  });

/** Gives nothing for text that cannot be read. Lesser mistakes, such as a name declared twice, are left to the engine. */
export function treeOf(text: string, dialect: Dialect): Program | undefined {
  try {
    const { program, errors } = read(text, dialect, true);
    return errors?.some(({ reasonCode }) => reasonCode === "MissingSemicolon") ? undefined : program;
  } catch {
    return undefined;
  }
}

/** The first mistake, if there is one. Throws a `RangeError` for text that is nested too deeply. */
export function mistakeIn(text: string, dialect: Dialect): SourceError | undefined {
  try {
    return void read(text, dialect, false);
  } catch (error) {
    const { message, loc, reasonCode } = error as Error & { loc?: { line: number }; reasonCode?: string };
    if (!loc) throw error;
    const opening = unclosedTemplate(text, loc.line, reasonCode === "UnterminatedTemplate");
    if (opening) return new SourceError("Unterminated template", opening);
    const isUnsupported = reasonCode?.startsWith("Missing") && reasonCode.includes("Plugin");
    return new SourceError(isUnsupported ? "Unsupported syntax" : message, loc.line);
  }
}

/** An unclosed template runs on to the next one's backtick, so a parser stumbles only there, or later still. */
function unclosedTemplate(text: string, failedAt: number, isAtEnd: boolean): number | undefined {
  const ticks = text.split(/\r\n?|\n/).map((line) => line.replace(/\\./g, "").split("`").length - 1);
  if (!isAtEnd && (!ticks[failedAt - 1] || ticks.reduce((sum, count) => sum + count) % 2 === 0)) return undefined;
  const odd = ticks.slice(0, failedAt - 1).flatMap((count, index) => (count % 2 ? index + 1 : []));
  return odd.length % 2 ? odd.at(-1) : undefined;
}

/** Visits each node, parents first, with its ancestors from the outermost. Returning false skips its children. */
export function walk(node: Node, visit: (node: Node, ancestors: Node[]) => unknown, ancestors: Node[] = []): void {
  if (visit(node, ancestors) === false) return;
  ancestors.push(node);
  for (const child of Object.values(node).flat()) if (typeof child?.type === "string") walk(child, visit, ancestors);
  ancestors.pop();
}
