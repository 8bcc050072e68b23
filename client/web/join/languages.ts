import { LANGUAGE_NAMES, type LanguageName } from "../../../shared/code/languages.ts";
import type { EventView } from "../../../shared/event/views.ts";

/** Those in which this server takes hand-ins. */
export function languagesOf({ jail, pythonInJail }: EventView): LanguageName[] {
  const isTaken = { typescript: true, python: !pythonInJail || jail.python, wasm: true, java: jail.java };
  return LANGUAGE_NAMES.filter((language) => isTaken[language]);
}
