// The bots that a plug-in gives contestants to begin with.
import { isUtf8 } from "node:buffer";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { mistakeIn } from "../../../client/sdk/source/syntax.ts";
import { GAME_FOLDER } from "../../../shared/code/junk.ts";
import { messageOf } from "../../../shared/errors.ts";
import { STARTER_LANGUAGES, type StarterLanguage } from "../../../shared/event/starters.ts";
import { readUserFile } from "../../files.ts";
import { FILE_LIMIT, fileFor } from "./gather.ts";
import { type Import, readModule } from "./imports.ts";

/** Of several, the first that is there is taken. */
const ENDINGS: Record<StarterLanguage, string[]> = {
  typescript: ["ts", "mts", "js", "mjs"],
  python: ["py"],
  java: ["java"],
  c: ["c"],
};

type OwnStarter = { file: string; text: string };
export type OwnStarters = Partial<Record<StarterLanguage, OwnStarter>>;

/** `warn` is told of a starter that cannot work. It is handed out all the same, as it may have gaps on purpose. */
export function readStarters(folder: string, warn: (sentence: string) => void): OwnStarters {
  const names = readdirSync(folder);
  const starters: OwnStarters = {};
  const found = new Set<string>();
  for (const language of STARTER_LANGUAGES) {
    const [name] = ENDINGS[language].flatMap((end) => names.filter((one) => one.toLowerCase() === `starter.${end}`));
    if (!name) continue;
    found.add(name);
    try {
      const bytes = readUserFile(join(folder, name), FILE_LIMIT);
      const starter = { file: join(folder, name), text: new TextDecoder().decode(bytes) };
      const flaw = isUtf8(bytes) ? flawOf(language, starter) : "it is not UTF-8 text; save it again as UTF-8";
      if (flaw) warn(`${starter.file} may not work for contestants, as ${flaw}.`);
      starters[language] = starter;
    } catch (error) {
      warn(`${messageOf(error).replace(/\.$/, "")}. Until then, that language's starter idles.`);
    }
  }
  const wanted = STARTER_LANGUAGES.map((language) => `starter.${ENDINGS[language][0]}`).join(", ");
  for (const name of names.filter((one) => !found.has(one) && looksLikeStarter(one, starters))) {
    warn(`${join(folder, name)} is not used as a starter. Those are ${wanted}, one for each language.`);
  }
  return starters;
}

/** A bot.py is most likely the author's own, unless there is no other starter in its language. */
function looksLikeStarter(name: string, starters: OwnStarters): boolean {
  if (/^\.|~$|\.(test\.\w+|class|pyc|wasm)$|:/.test(name)) return false;
  const ending = /^bot\.(\w+)$/.exec(name.toLowerCase())?.[1] ?? "";
  return /starter/i.test(name) || STARTER_LANGUAGES.some((one) => !starters[one] && ENDINGS[one].includes(ending));
}

function flawOf(language: StarterLanguage, { file, text }: OwnStarter): string | undefined {
  if (text.trim() === "") return "it is empty";
  if (language === "java" && !/\bclass\s+Bot\b/.test(text)) return "they get it as Bot.java, and it has no class Bot";
  if (language !== "typescript") return undefined;
  const mistake = mistakeIn(text, "typescript");
  if (mistake) return `line ${mistake.line} has a mistake: ${mistake.message}`;
  const code = ownImportsOf({ file, text }).find(({ isTypeOnly }) => !isTypeOnly);
  return code ? `it imports more than types from "${code.specifier}"; copy that code into it` : undefined;
}

function ownImportsOf({ file, text }: OwnStarter): Import[] {
  try {
    return readModule(text, file).imports.filter(({ specifier = "" }) => /^\.(?!.*\/ringside\.mjs$)/.test(specifier));
  } catch {
    return [];
  }
}

const typeImportsOf = (starter: OwnStarter) => ownImportsOf(starter).filter(({ isTypeOnly }) => isTypeOnly);

/** The files from which a TypeScript starter imports types. */
export const typeFilesOf = (starter: OwnStarter) =>
  typeImportsOf(starter).flatMap(({ specifier }) => fileFor(specifier!, starter.file) ?? []);

/** A contestant has those files in a folder beside the bot. */
export function withTypesFromGameFolder(starter: OwnStarter): OwnStarter {
  const moved = typeImportsOf(starter).filter(({ specifier }) => specifier!.startsWith("./"));
  const text = moved.reduceRight(
    (all, { start }) => `${all.slice(0, start)}./${GAME_FOLDER}${all.slice(start + 1)}`,
    starter.text,
  );
  return { ...starter, text };
}
