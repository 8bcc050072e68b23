import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { hashOf } from "../../../shared/hash.ts";
import { nameKey } from "../../../shared/names.ts";
import { homePath } from "../home.ts";

/** A name's token at one event. It goes by the event, not the address, which may change while the event does not. */
export class TokenFile {
  readonly #path: string;

  constructor(event: string, name: string) {
    this.#path = homePath("tokens", hashOf(`${event}:${nameKey(name)}`).slice(0, 32));
  }

  read(): string | undefined {
    return existsSync(this.#path) ? readFileSync(this.#path, "utf8").trim() || undefined : undefined;
  }

  save(token: string): void {
    mkdirSync(dirname(this.#path), { recursive: true, mode: 0o700 });
    writeFileSync(this.#path, token, { mode: 0o600 });
  }
}

/** Under the name that was given and the one that it has now, so that after a rename either finds it. */
export function saveToken(event: string, names: readonly string[], token: string): void {
  for (const file of names.filter(Boolean).map((name) => new TokenFile(event, name))) {
    if (file.read() !== token) file.save(token);
  }
}
