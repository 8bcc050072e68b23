import ts from "typescript-6";
import type { Place, Subject } from "../service.ts";
import { type Insertion, insertionsOf, type Passed, passedIn, untypedIn } from "./guesses.ts";
import { libraryOf } from "./library.ts";

const OPTIONS: ts.CompilerOptions = {
  target: ts.ScriptTarget.ES2023,
  module: ts.ModuleKind.Preserve,
  moduleDetection: ts.ModuleDetectionKind.Force,
  allowImportingTsExtensions: true,
  allowJs: true,
  strict: true,
  noLib: true,
  types: [],
};

/** How many calls deep a type is followed for one question. The next one goes on from there. */
const PASSES = 3;

/** A draft's files, as TypeScript's language service sees them. */
export class Project {
  readonly service: ts.LanguageService;
  readonly #library: Map<string, string>;
  #written = new Map<string, ts.SourceFile>();
  #shown = new Map<string, { text: string; insertions: Insertion[] }>();
  #passed: Passed = new Map();

  constructor(subject: Subject) {
    this.#library = libraryOf(subject);
    const read = (path: string) => this.#library.get(path) ?? this.#shown.get(path)?.text;
    this.service = ts.createLanguageService({
      getCompilationSettings: () => OPTIONS,
      getScriptFileNames: () => [...this.#library.keys(), ...this.#shown.keys()],
      getScriptVersion: (path) => this.#shown.get(path)?.text ?? "",
      getScriptSnapshot: (path) => ts.ScriptSnapshot.fromString(read(path) ?? ""),
      getCurrentDirectory: () => "/",
      getDefaultLibFileName: () => "/.library/lib.es5.d.ts",
      readFile: read,
      fileExists: (path) => read(path) !== undefined,
    });
  }

  /** Takes the files as they now are, and gives the place as the service has it. */
  open({ sources, path, at }: Place): [file: string, at: number] {
    const files = [...sources].map(([path, text]) => {
      const known = this.#written.get(`/${path}`);
      return known?.text === text ? known : ts.createSourceFile(`/${path}`, text, ts.ScriptTarget.ES2023, true);
    });
    this.#written = new Map(files.map((file) => [file.fileName, file]));
    this.#show();
    const untyped = untypedIn(files);
    for (let pass = 0; pass < PASSES && untyped.size > 0; pass++) {
      const passed = passedIn(this.service.getProgram()!, [...this.#written.keys()], untyped);
      if (`${[...passed]}` === `${[...this.#passed]}`) break;
      this.#passed = passed;
      this.#show();
    }
    const before = this.#shown.get(`/${path}`)!.insertions.filter((one) => one.at < at || (one.at === at && one.leads));
    return [`/${path}`, before.reduce((shifted, { text }) => shifted + text.length, at)];
  }

  #show(): void {
    this.#shown = new Map();
    for (const [path, file] of this.#written) {
      const insertions = insertionsOf(file, this.#passed);
      const parts = insertions.map(({ at, text }, index) => file.text.slice(insertions[index - 1]?.at, at) + text);
      this.#shown.set(path, { text: parts.join("") + file.text.slice(insertions.at(-1)?.at), insertions });
    }
  }
}
