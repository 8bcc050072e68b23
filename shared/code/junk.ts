// What tools leave in a folder, and is no part of a bot.

/** Where a starter has its copy of a plug-in. */
export const GAME_FOLDER = "ringside-plugin";

/** Where the Java starter for zombies has its copy of the library, and the file beside it that connects the bot. */
export const JAVA_LIBRARY = "battlecode";
export const JAVA_MAIN = "RingsideMain.java";
const IN_LIBRARY = new RegExp(`^(.*${JAVA_LIBRARY})/.*`);

/** Hidden files come first: they include `.git`, `.DS_Store` and `.venv`, and `.env` with its secrets. */
const ANYWHERE = [
  /^\./,
  /^(__MACOSX|node_modules|__pycache__|venv|ringside\.mjs|ringside-(data|grading|plugin)|Thumbs\.db|desktop\.ini|Icon\r)$/i,
  /^ringside\.d\.m?ts$/i,
  /(\.class|\.pyc|:Zone\.Identifier)$/i,
];

/** A virtualenv may have any name, or be the bot's own folder, but it always has this file. */
const VIRTUALENV_MARK = "pyvenv.cfg";
const IN_VIRTUALENV = /^(pyvenv\.cfg|CACHEDIR\.TAG|bin|Scripts|lib|lib64|include|share|etc|man)$/i;
/** How deep one is looked for. */
const VIRTUALENV_DEPTH = 16;

/** A starter's settings for an editor, which lie beside its types. */
const TYPES = "ringside.d.ts";
const BESIDE_TYPES = "tsconfig.json";

/** Of one file or folder. `hasSibling` says whether a name is in the same folder. */
export function isJunk(name: string, hasSibling: (name: string) => boolean = () => false): boolean {
  if (name === BESIDE_TYPES) return hasSibling(TYPES);
  if (name === JAVA_LIBRARY) return hasSibling(JAVA_MAIN);
  if (name === JAVA_MAIN) return hasSibling(JAVA_LIBRARY);
  return ANYWHERE.some((junk) => junk.test(name)) || (IN_VIRTUALENV.test(name) && hasSibling(VIRTUALENV_MARK));
}

export function withoutJunk<File extends { path: string }>(files: readonly File[]): File[] {
  // The library is the one sibling that counts and is a folder.
  const paths = new Set(files.flatMap(({ path }) => [path, path.replace(IN_LIBRARY, "$1")]));
  const liesInJunk = (name: string, depth: number, parts: string[]) =>
    isJunk(name, (sibling) => depth < VIRTUALENV_DEPTH && paths.has([...parts.slice(0, depth), sibling].join("/")));
  return files.filter(({ path }) => !path.split("/").some(liesInJunk));
}
