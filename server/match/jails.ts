import { LANGUAGE_NAMES, LANGUAGES, type LanguageName } from "../../shared/code/languages.ts";
import { InputError, messageOf } from "../../shared/errors.ts";
import { Jail } from "../sandbox/jail/jail.ts";
import { toolchainOf } from "./languages.ts";

/** Of the interpreters that a process can jail. */
export type JailVersions = Partial<Record<LanguageName, string>>;

const JAILABLE = LANGUAGE_NAMES.filter(toolchainOf);

/** What this process can run in the jail, and why it cannot run the rest. */
export class Jails {
  static readonly OFF = new Jails(new Map(), []);
  /** Folders that no bot may see. */
  readonly hidden: readonly string[];
  /** Each language's jail, or a clause that says why it has none. */
  readonly #found: ReadonlyMap<LanguageName, Jail | string>;

  /** Tries the jail for each language. */
  static async open(hidden: readonly string[] = [], languages: readonly LanguageName[] = JAILABLE): Promise<Jails> {
    const tryOne = async (language: LanguageName) => Jail.open(toolchainOf(language)!(), hidden);
    const found = languages.map(async (language) => [language, await tryOne(language).catch(messageOf)] as const);
    return new Jails(new Map(await Promise.all(found)), hidden);
  }

  private constructor(found: ReadonlyMap<LanguageName, Jail | string>, hidden: readonly string[]) {
    this.#found = found;
    this.hidden = hidden;
  }

  /** A sentence, if the language cannot run in the jail now. */
  whyNot(language: LanguageName): string | null {
    const found = this.#found.get(language) ?? "the server was started without --jail";
    const lack = typeof found === "string" ? found : !found.hasInterpreter && "its interpreter has been removed";
    return lack ? `${LANGUAGES[language].title} cannot run in the jail, as ${lack}.` : null;
  }

  /** Throws an `InputError` if there is none. */
  of(language: LanguageName): Jail {
    const lack = this.whyNot(language);
    if (lack) throw new InputError(lack);
    return this.#found.get(language) as Jail;
  }

  versions(): JailVersions {
    const working = JAILABLE.filter((language) => !this.whyNot(language));
    return Object.fromEntries(working.map((language) => [language, this.of(language).version]));
  }

  /** A line for each language. */
  report(): string {
    const works = (language: LanguageName) =>
      `The jail runs ${LANGUAGES[language].title} ${this.of(language).version}.`;
    return JAILABLE.map((language) => this.whyNot(language) ?? works(language)).join("\n");
  }

  /** Whether another process can run all of this language that this one has accepted. */
  isMatchedBy(other: JailVersions | undefined, language: LanguageName): boolean {
    const [ours, theirs] = [this.versions()[language], other?.[language]].map((version) => {
      // Within Java 17 or Python 3.11, the language stays the same.
      return version?.match(/^(3\.)?\d+/)?.[0];
    });
    return theirs !== undefined && theirs.localeCompare(ours ?? "", "en", { numeric: true }) >= 0;
  }
}
