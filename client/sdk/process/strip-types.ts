import { transform } from "sucrase";

/** Throws a `SyntaxError` that names the line. Sucrase keeps line numbers, and needs no binary of its own. */
export function stripTypes(text: string, file: string): string {
  try {
    return transform(text, { transforms: ["typescript"], disableESTransforms: true }).code;
  } catch (error) {
    throw new SyntaxError(`${(error as Error).message.replace(/ \((\d+):\d+\)$/, " on line $1")} of ${file}`);
  }
}
