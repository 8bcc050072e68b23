import { path } from "./path.ts";

/** Only for files. */
export class URL {
  readonly protocol = "file:";
  readonly pathname: string;
  readonly href: string;

  constructor(input: string | URL, base?: string | URL) {
    const [, scheme, rest = ""] = /^([a-z][\w+.-]*:)?([^?#]*)/i.exec(String(input))!;
    if (scheme ? scheme !== "file:" : base === undefined) {
      throw new TypeError(`Invalid URL "${input}": the sandbox has only URLs of files`);
    }
    const from = scheme ? "/" : new URL(base!).pathname;
    const whole = rest.startsWith("/") ? rest : (rest ? from.replace(/[^/]*$/, "") : from) + rest;
    const clean = path.resolve(whole.replace(/^\/+/, "/")) + (/[^/]\/\.{0,2}$/.test(whole) ? "/" : "");
    this.pathname = encodeURI(clean).replaceAll("%25", "%");
    this.href = `file://${this.pathname}`;
  }

  toString(): string {
    return this.href;
  }

  toJSON(): string {
    return this.href;
  }
}

export const url = {
  URL,
  fileURLToPath: (given: string | URL) => decodeURIComponent(new URL(given).pathname),
  pathToFileURL: (given: string) => new URL(`file://${path.resolve(given).replace(/[%?#]/g, encodeURIComponent)}`),
};
