import { basename, dirname, extname, format, isAbsolute, join, normalize, parse, relative, resolve } from "pathe";
import { FOLDER } from "../../script.ts";

/** The bot's folder is its working folder. */
const posix = {
  ...{ basename, dirname, extname, format, isAbsolute, join, normalize, parse, sep: "/" },
  resolve: (...parts: string[]) => resolve(FOLDER, ...parts),
  relative: (from: string, to: string) => relative(resolve(FOLDER, from), resolve(FOLDER, to)),
};

export const path = { ...posix, posix };
