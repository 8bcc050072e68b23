import { stripTypes } from "./strip-types.ts";
import { mistakeIn, SourceError } from "./syntax.ts";

export const isTypeScript = (file: string) => /\.m?ts$/i.test(file);

/** Gives a user's file as JavaScript, or throws a `SyntaxError` that names the line. */
export function compileFile(text: string, file: string): string {
  try {
    return isTypeScript(file) ? stripTypes(text) : text;
  } catch (error) {
    throw error instanceof SourceError ? inFile(error, file) : error;
  }
}

/** Throws such an error for any mistake in the file's syntax. */
export function checkFile(text: string, file: string): void {
  const mistake = mistakeIn(compileFile(text, file), "javascript");
  if (mistake) throw inFile(mistake, file);
}

const inFile = ({ message, line }: SourceError, file: string) =>
  new SyntaxError(`${message} on line ${line} of ${file}`);
