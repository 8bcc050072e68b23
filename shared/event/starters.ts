export const STARTER_LANGUAGES = ["typescript", "python", "java", "c"] as const;

export type StarterLanguage = (typeof STARTER_LANGUAGES)[number];

/** The first line of a TypeScript starter. It finds the types where no tsconfig.json does, or the author's own does not. */
export const TYPES_LINE = '/// <reference path="ringside.d.ts" />\n';

/** A row of `GET api/starters`. Its URLs are relative to the server's root. */
export type StarterView = {
  game: string;
  language: StarterLanguage;
  title: string;
  /** What the contestant's machine must have. */
  needs: string;
  /** The name of the bot's own file, or of its folder with a "/" at the end. */
  bot: string;
  /** Likewise, of what connects it to Ringside. */
  helper: string;
  /** The bot, its helper, and then any files for an editor or of a plug-in. A name with a "/" lies in a folder. */
  files: { name: string; url: string }[];
  zip: string;
  /** Enters the bot on a server, once SERVER and NAME are replaced. */
  command: string;
  /** Plays one match on the contestant's machine. It needs `ringside.mjs`, whatever the language. */
  tryCommand: string;
};

/** Whether a starter's file is this `bot` or `helper`, or lies in it. */
export const isPartOf = (part: string, name: string) => (part.endsWith("/") ? name.startsWith(part) : name === part);

/**
 * A starter's command as it is typed on Windows, where Python is `py`. The PowerShell that comes with Windows has no `&&`,
 * and refuses a flag with a bare comma.
 */
export const forWindows = (command: string) =>
  command
    .replace(/^python3 /, "py ")
    .replace(/-Wl,\S+/, '"$&"')
    .replaceAll(" && ", "\n");
