type Language = {
  title: string;
  /** The names that make a file the entry of a folder, in order of preference. */
  entries: readonly string[];
  /** Of its source files. */
  endings: readonly string[];
};

/** What a hand-in can be written in. `server/match/languages.ts` says how each is run. */
export const LANGUAGES = {
  typescript: {
    title: "TypeScript",
    entries: ["bot.ts", "bot.js", "bot.mjs"],
    endings: [".ts", ".mts", ".js", ".mjs"],
  },
  python: { title: "Python", entries: ["bot.py"], endings: [".py"] },
  wasm: { title: "WebAssembly", entries: ["bot.wasm"], endings: [".wasm"] },
  java: { title: "Java", entries: ["Bot.java", "RobotPlayer.java"], endings: [".java"] },
} as const satisfies Record<string, Language>;

export type LanguageName = keyof typeof LANGUAGES;
export const LANGUAGE_NAMES = Object.keys(LANGUAGES) as LanguageName[];

export function languageOf(path: string): LanguageName | undefined {
  return LANGUAGE_NAMES.find((name) => LANGUAGES[name].endings.some((ending) => path.toLowerCase().endsWith(ending)));
}
