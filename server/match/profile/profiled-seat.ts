import { existsSync, readFileSync, realpathSync, writeFileSync } from "node:fs";
import { join, relative } from "node:path";
import { setTimeout } from "node:timers/promises";
import type { LanguageName } from "../../../shared/code/languages.ts";
import type { Costs } from "../../sandbox/profile.ts";
import { launchOf } from "../bot-source.ts";
import { newFolder } from "../launch/copies.ts";
import { placeOf, type SourceFile } from "../launch/source-file.ts";
import { ProcessSeat } from "../seats/process-seat.ts";
import { costsOfV8 } from "./v8.ts";

const POLL_MS = 20;
/** A call into a library can keep Python's other threads waiting without end. */
const PATIENCE_MS = 10_000;

/** How the profile of each language that has one is read. */
const READERS: Partial<Record<LanguageName, (profile: never) => Costs>> = {
  typescript: costsOfV8,
  python: (costs: Costs) => costs,
};

export const hasProfiler = (language: LanguageName) => language in READERS;

type Source = SourceFile & { kind: "source"; language: LanguageName };

/** A local bot with a profiler in its process. When the file `stop` appears in its folder, that writes `profile`. */
export class ProfiledSeat extends ProcessSeat {
  readonly #source: Source;
  readonly #folder: string;
  #hasExited = false;

  constructor(source: Source, rulesScript: string) {
    const folder = newFolder();
    super({ ...launchOf({ ...source, launch: undefined, profile: folder }), rulesScript });
    [this.#source, this.#folder] = [source, folder];
    this.once("exit", () => {
      this.#hasExited = true;
    });
  }

  override async close(): Promise<void> {
    const file = join(this.#folder, "profile");
    writeFileSync(join(this.#folder, "stop"), "");
    for (let ms = 0; ms < PATIENCE_MS && !this.#hasExited && !existsSync(file); ms += POLL_MS)
      await setTimeout(POLL_MS);
    await super.close();
    if (existsSync(file)) this.emit("costs", this.#read(file));
  }

  #read(file: string): Costs {
    const { botFolder } = placeOf(this.#source);
    // Node names a module by its real path, and Python does not.
    const real = (path: string) => (existsSync(path) ? realpathSync(path) : path);
    const { functions, outside } = READERS[this.#source.language]!(JSON.parse(readFileSync(file, "utf8")) as never);
    return {
      functions: functions.map((one) => ({ ...one, file: relative(real(botFolder), real(one.file)) })),
      outside,
    };
  }
}
