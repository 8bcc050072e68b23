import { existsSync, readFileSync } from "node:fs";
import { LANGUAGES, type Language, type StarterView, TYPES_LINE } from "../../shared/event/starters.ts";
import { packagePath } from "../paths.ts";
import type { GamePack } from "./pack.ts";

export type Starter = Omit<StarterView, "files" | "zip"> & { files: { name: string; read(): Buffer }[] };

type StarterTemplate = Pick<Starter, "title" | "needs" | "command"> & {
  /** By the name that a contestant gets: where it comes from. The bot is first. */
  files: Record<string, string>;
  /** The bot, as `--bot` takes it. */
  bot: string;
  /** Goes above the bot's own text. */
  firstLine?: string;
  compile?: string;
};

const KIT = packagePath("dist/web/ringside.mjs");

const source = (path: string) => packagePath(`client/starters/${path}`);

/** A game with no starter of its own gets one that idles. */
function botFor(game: string, language: Language, ending: string): string {
  const own = source(`${language}/${game}.${ending}`);
  return existsSync(own) ? own : source(`${language}/any.${ending}`);
}

const TEMPLATES: Record<Language, (game: string, pack: GamePack) => StarterTemplate> = {
  typescript: (game, { plugin }) => ({
    title: "TypeScript",
    needs: "Node.js 20.19 or later",
    files: {
      "bot.ts": plugin?.starter ?? botFor(game, "typescript", "ts"),
      "ringside.mjs": KIT,
      "ringside.d.ts": packagePath("dist/starters/ringside.d.ts"),
      "ringside.d.mts": packagePath("dist/starters/ringside.d.mts"),
      "tsconfig.json": source("typescript/tsconfig.starter.json"),
    },
    firstLine: TYPES_LINE,
    command: `node ringside.mjs connect SERVER bot.ts --name NAME --game ${game} --watch`,
    bot: "bot.ts",
  }),
  python: (game) => ({
    title: "Python",
    needs: "Python 3.8 or later",
    files: { "bot.py": botFor(game, "python", "py"), "ringside.py": source("python/ringside.py") },
    command: "python3 bot.py SERVER --name NAME",
    bot: "bot.py",
  }),
  java: (game) => ({
    title: "Java",
    needs: "a JDK, version 11 or later",
    files: { "Bot.java": botFor(game, "java", "java"), "Ringside.java": source("java/Ringside.java") },
    command: "javac Bot.java && java Bot SERVER --name NAME",
    bot: "Bot.java",
  }),
  c: (game) => ({
    title: "C",
    needs: "clang with a WASI library, such as the WASI SDK or Debian's wasi-libc",
    files: { "bot.c": botFor(game, "c", "c"), "ringside.h": source("c/ringside.h"), "ringside.mjs": KIT },
    compile: "clang --target=wasm32-wasi -O2 -g -Wl,--stack-first,-z,stack-size=1048576 bot.c -o bot.wasm && ",
    command: `node ringside.mjs submit SERVER bot.wasm --name NAME --game ${game}`,
    bot: "bot.wasm",
  }),
};

/** `ringside` is how the contestant calls it. */
export function startersOf(pack: GamePack, ringside = "node ringside.mjs"): Starter[] {
  const { name: game, seats } = pack.game;
  const rivals = ` --bot ${Object.keys(pack.bots)[0]}`.repeat(seats.usual - 1);
  const plugin = pack.plugin ? " --plugin FOLDER" : "";
  return LANGUAGES.map((language) => {
    const template = TEMPLATES[language](game, pack);
    const { title, needs, firstLine = "", compile = "" } = template;
    const files = Object.entries(template.files).map(([name, path], index) => ({
      name,
      read: () =>
        Buffer.from((index === 0 ? firstLine : "") + readFileSync(path, "utf8").replace('"GAME"', `"${game}"`)),
    }));
    const tryCommand = `${compile}${ringside} match ${game} --bot ${template.bot}${rivals}${plugin} --open`;
    return { game, language, title, needs, files, command: compile + template.command, tryCommand };
  });
}
