import { Refusal } from "./errors.ts";
import { quote } from "./input.ts";

export const NAME_LIMIT = 40;

// Joiners (U+200C, U+200D) are allowed: Persian, Indic scripts and emoji need them.
const UNPRINTABLE = /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\p{Bidi_Control}]/u;
const INVISIBLE = /\p{Default_Ignorable_Code_Point}/gu;

/** A name as it is shown, or a `Refusal`. */
export function cleanName(text: string): string {
  const name = text.trim().normalize("NFC");
  if (UNPRINTABLE.test(name)) throw new Refusal("bad-name", `The name ${quote(name)} holds a control character.`);
  if (nameKey(name) === "") throw new Refusal("bad-name", "A name cannot be empty.");
  if ([...name].length > NAME_LIMIT) {
    throw new Refusal("bad-name", `The name ${quote(name)} is longer than ${NAME_LIMIT} characters.`);
  }
  return name;
}

/** Equal for names that a reader would take for one. Going through upper case folds ß and ς too. */
export function nameKey(name: string): string {
  return name.normalize("NFKC").replace(INVISIBLE, "").trim().replace(/\s+/g, " ").toUpperCase().toLowerCase();
}

/** What a house bot is called in an event. An entrant who had its name before the bot existed keeps it. */
export function houseNameOf(bot: string, isEntrant: (name: string) => unknown): string {
  return isEntrant(bot) ? houseNameOf(`${bot} (house)`, isEntrant) : bot;
}

/** The same names, with repeats numbered: greedy, greedy 2. */
export function distinctNames(names: readonly string[]): string[] {
  const taken = new Set<string>();
  const counts = new Map<string, number>();
  return names.map((name) => {
    let distinct = name;
    while (taken.has(nameKey(distinct))) {
      counts.set(name, (counts.get(name) ?? 1) + 1);
      distinct = `${name} ${counts.get(name)}`;
    }
    taken.add(nameKey(distinct));
    return distinct;
  });
}
