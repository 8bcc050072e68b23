import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { GAME_FOLDER, JAVA_LIBRARY, JAVA_MAIN } from "../../shared/code/junk.ts";
import { STARTER_LANGUAGES, type StarterLanguage, type StarterView, TYPES_LINE } from "../../shared/event/starters.ts";
import { javaFilesIn } from "../files.ts";
import { packagePath } from "../paths.ts";
import type { GamePack } from "./pack.ts";
import { handOutOf } from "./plugins/hand-out.ts";

export type Starter = Omit<StarterView, "files" | "zip"> & { files: { name: string; read(): Buffer }[] };

type StarterTemplate = Pick<Starter, "title" | "needs" | "command"> & {
  /** The name of the bot's file, or of its folder. */
  bot: string;
  /** Of a bot that is a folder: its files, as `files` has the others. */
  folderFiles?: Record<string, string>;
  /** The other files, by the name that a contestant gets: where each comes from. */
  files: Record<string, string>;
  /** Left out, it is the first of `files`. */
  helper?: string;
  /** The bot, as `--bot` takes it, if that is not `bot`. */
  built?: string;
  /** Goes above the bot's own text. */
  firstLine?: string;
  compile?: string;
};

const KIT = { "ringside.mjs": packagePath("dist/web/ringside.mjs") };
const WITH_GAME = ` --plugin ${GAME_FOLDER}`;

/** The types for a folder that holds a plug-in. */
export const TYPES_WITH_GAME = packagePath("dist/starters/with-game.d.ts");

const starterPath = (path: string) => packagePath(`client/starters/${path}`);

/** A game with no starter of its own gets one that idles. */
function botFor(game: string, language: StarterLanguage, name: string): string {
  const [own, any] = [game, "any"].map((stem) => starterPath(`${language}/${name.replace(/^\w+/, stem)}`));
  return readFileSync(existsSync(own!) ? own! : any!, "utf8");
}

/** The Java files in one folder of `root`, by their names from `root`. */
function javaIn(root: string, folder: string): Record<string, string> {
  const names = javaFilesIn(join(root, folder)).map((path) => folder + path);
  return Object.fromEntries(names.map((name) => [name, join(root, name)]));
}

/** A package on Battlecode's API. The library comes as sources, so that an IDE can show them and javac needs no flag. */
function onBattlecode() {
  const [root, helper] = [starterPath("java/zombies"), `${JAVA_LIBRARY}/`];
  const library = (folder: string) => javaIn(packagePath("dist/java"), helper + folder);
  return {
    bot: "mybot/",
    folderFiles: javaIn(root, "mybot/"),
    files: { ...library("common/"), ...library("ringside/"), [JAVA_MAIN]: join(root, JAVA_MAIN) },
    helper,
    built: "mybot",
    command: `javac -d classes ${JAVA_MAIN} && java -cp classes RingsideMain SERVER --name NAME`,
  };
}

/** `hasGame` is whether the starter has a copy of a plug-in. */
const TEMPLATES: Record<StarterLanguage, (game: string, hasGame: boolean) => StarterTemplate> = {
  typescript: (game, hasGame) => ({
    title: "TypeScript",
    needs: "Node.js 20.19 or later",
    bot: "bot.ts",
    files: {
      ...KIT,
      "ringside.d.ts": hasGame ? TYPES_WITH_GAME : packagePath("dist/starters/ringside.d.ts"),
      "ringside.d.mts": packagePath("dist/starters/ringside.d.mts"),
      "tsconfig.json": starterPath("typescript/tsconfig.starter.json"),
    },
    firstLine: TYPES_LINE,
    command: `node ringside.mjs connect SERVER bot.ts --name NAME --game ${game}${hasGame ? WITH_GAME : ""} --watch`,
  }),
  python: () => ({
    title: "Python",
    needs: "Python 3.8 or later",
    bot: "bot.py",
    files: { "ringside.py": starterPath("python/ringside.py") },
    command: "python3 bot.py SERVER --name NAME",
  }),
  java: (game) => ({
    title: "Java",
    needs: "a JDK, version 11 or later",
    bot: "Bot.java",
    files: { "Ringside.java": starterPath("java/Ringside.java") },
    command: "javac Bot.java && java Bot SERVER --name NAME",
    ...(game === "zombies" && onBattlecode()),
  }),
  c: (game) => ({
    title: "C",
    needs: "clang with a WASI library, such as the WASI SDK or Debian's wasi-libc",
    bot: "bot.c",
    files: { "ringside.h": starterPath("c/ringside.h"), ...KIT },
    compile: "clang --target=wasm32-wasi -O2 -g -Wl,--stack-first,-z,stack-size=1048576 bot.c -o bot.wasm && ",
    command: `node ringside.mjs submit SERVER bot.wasm --name NAME --game ${game}`,
    built: "bot.wasm",
  }),
};

/** What `init --env` adds to a Python starter. */
export const envFiles = () =>
  Object.entries({ "ringside_env.py": starterPath("python/ringside_env.py"), ...KIT }).map(
    ([name, path]): [string, Buffer] => [name, readFileSync(path)],
  );

const copiesOf = (files: Record<string, string>) =>
  Object.entries(files).map(([name, path]) => ({ name, read: () => readFileSync(path) }));

/** `ringside` is how the contestant calls it. */
export function startersOf(pack: GamePack, ringside = "node ringside.mjs"): Starter[] {
  const { name: game, seats } = pack.game;
  const { starters, copy } = handOutOf(pack);
  const rivals = ` --bot ${copy?.rival ?? Object.keys(pack.bots)[0]}`.repeat(seats.usual - 1);
  const plugin = copy ? WITH_GAME : pack.plugin ? " --plugin FOLDER" : "";
  return STARTER_LANGUAGES.map((language) => {
    const template = TEMPLATES[language](game, copy !== undefined);
    const { title, needs, bot, built = bot, firstLine = "", compile = "" } = template;
    const text = () => starters[language]?.text ?? botFor(game, language, bot);
    const read = () => Buffer.from(firstLine + text().replace('"GAME"', `"${game}"`));
    const files = [
      ...(template.folderFiles ? copiesOf(template.folderFiles) : [{ name: bot, read }]),
      ...copiesOf({ ...template.files, ...(copy && KIT) }),
      ...[...(copy?.files ?? [])].map(([path, bytes]) => ({ name: `${GAME_FOLDER}/${path}`, read: () => bytes })),
    ];
    const tryCommand = `${compile}${ringside} match ${game} --bot ${built}${rivals}${plugin} --open`;
    const { helper = Object.keys(template.files)[0]!, command } = template;
    return { game, language, title, needs, bot, helper, files, command: compile + command, tryCommand };
  });
}
