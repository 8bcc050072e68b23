import { stripTypes } from "./strip-types.ts";
import { mistakeIn, SourceError, treeOf } from "./syntax.ts";

export const isTypeScript = (file: string) => /\.m?ts$/i.test(file);

/** Gives a user's file as JavaScript, or throws a `SyntaxError` that names the line. */
export function compileFile(text: string, file: string): string {
  try {
    return isTypeScript(file) ? stripTypes(text) : text;
  } catch (error) {
    throw error instanceof SourceError ? inFile(error, file) : error;
  }
}

/** Throws such an error for a mistake in the file's syntax. Otherwise it gives the specifiers that the file imports. */
export function checkFile(text: string, file: string): string[] {
  const compiled = compileFile(text, file);
  const mistake = mistakeIn(compiled, "javascript");
  if (mistake) throw inFile(mistake, file);
  return treeOf(compiled, "javascript")!.body.flatMap((node) => ("source" in node && node.source?.value) || []);
}

const inFile = ({ message, line }: SourceError, file: string) =>
  new SyntaxError(`${message} on line ${line} of ${file}`);
