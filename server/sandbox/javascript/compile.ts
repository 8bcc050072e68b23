import { transform } from "sucrase";
import type { BotCode } from "../../../shared/code/bot-code.ts";
import { CodeError } from "../../../shared/code/problem.ts";

/** Sucrase takes out the types and keeps every line where it was. */
export function compile(code: BotCode): string {
  const source = new TextDecoder().decode(code.files.get(code.entry));
  try {
    return transform(source, { transforms: ["typescript"], disableESTransforms: true }).code;
  } catch (thrown) {
    const { name, message, loc } = thrown as Error & { loc?: { line: number } };
    const cause = loc ? `${name}: ${message.replace(/ \(\d+:\d+\)$/, "")}` : "the file is nested too deeply to be read";
    throw new CodeError(code, [{ message: cause, file: code.entry, line: loc?.line }]);
  }
}
