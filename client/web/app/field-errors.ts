import { parseComplaint } from "../../../shared/input.ts";
import { capitalised } from "../../../shared/words.ts";

/** The API names a field by its path, such as `body.top`. A person knows it by its label in the form. */
export function inFormWords(message: string): string {
  const { keys, complaint } = parseComplaint(message) ?? {};
  if (!keys) return message;
  const [subject, field = subject!] = keys;
  const option = keys.includes("options") ? keys[keys.indexOf("options") + 1] : undefined;
  const control = (option && controlNamed(`option ${option}`)) || controlNamed(option ?? field);
  const label = control?.labels?.[0]?.firstChild?.textContent?.trim() || wordsOf(option ?? field);
  return control?.value.trim() === "" ? `Fill in "${label}".` : `"${label}" ${complaint}`;
}

function controlNamed(name: string): HTMLInputElement | null {
  const scope = document.querySelector("dialog[open]") ?? document;
  return scope.querySelector(`form [name="${CSS.escape(name)}"]`);
}

/** For a field with no control of its own: "Survival maps" for `survivalMaps`. */
const wordsOf = (key: string) => capitalised(key.replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`));
