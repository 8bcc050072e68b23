import type { LanguageName } from "../../../shared/code/languages.ts";
import type { Jail } from "../../sandbox/jail/jail.ts";
import type { Jails } from "../jails.ts";

const opened = new Map<LanguageName, Promise<Jails>>();
const hidden: string[] = [];

/** For the jails that this process has yet to open. */
export const hideFromJail = (folders: readonly string[]) => void hidden.push(...folders);

/** A process with no server loads and tries the jail only for the languages that it needs. */
export async function localJail(language: LanguageName): Promise<Jail> {
  const { Jails } = await import("../jails.ts");
  if (!opened.has(language)) opened.set(language, Jails.open(hidden, [language]));
  return (await opened.get(language)!).of(language);
}
