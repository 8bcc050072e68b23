import type { SubmissionView } from "../../../../shared/event/views.ts";
import { type Files, type Summary, summaryOf } from "../files/files.ts";
import { fingerprintOf } from "./digest.ts";
import { ARCHIVE, type Records } from "./records.ts";

export type SetAside = Summary & { fingerprint: string; at: string };
type Submitted = Pick<SubmissionView, "version" | "at"> & { fingerprint: string };

/** Files by their paths. One that becomes `undefined` is deleted. */
export type Edits = Map<string, Uint8Array | undefined>;

// The names of its records. Browsers hold them, so they cannot change.
const FILE = "file ";
const ASIDE = "aside ";
/** The fingerprint of the draft when it last held nothing that is not also elsewhere. */
const SAFE = "safe";
const SUBMITTED = "submitted";
const OPENED_AT = "opened at";

type Change = readonly [name: string, value: unknown];

/** One entrant's files for one game. Only typing can lose any: every other change sets the draft aside first. */
export class Draft {
  readonly records: Records;

  constructor(records: Records) {
    this.records = records;
  }

  get files(): Files {
    return this.records.under(FILE);
  }

  /** Newest first. */
  get setAside(): SetAside[] {
    return [...this.records.under<SetAside>(ASIDE).values()].sort((a, b) => b.at.localeCompare(a.at));
  }

  /** When other files last took the place of the whole draft. */
  get openedAt(): number | undefined {
    return this.records.get(OPENED_AT);
  }

  /** The latest version that is known here, so that it need not be fetched to be compared. */
  get submitted(): Submitted | undefined {
    return this.records.get(SUBMITTED);
  }

  /** Nothing has been changed in it that is not also elsewhere. */
  get isUntouched(): boolean {
    return [this.records.get(SAFE), this.submitted?.fingerprint].includes(fingerprintOf(this.files));
  }

  noteSubmitted({ version, at }: SubmissionView, files: Files): void {
    this.records.write([[SUBMITTED, { version, at, fingerprint: fingerprintOf(files) }]]);
  }

  /** The server has no versions, so nothing is safe for being one. */
  forgetSubmitted(): void {
    this.records.write([SUBMITTED, SAFE].map((name) => [name, undefined]));
  }

  type(path: string, bytes: Uint8Array): void {
    this.records.write([[FILE + path, bytes]]);
  }

  rename(path: string, newPath: string): void {
    this.records.write([
      [FILE + path, undefined],
      [FILE + newPath, this.files.get(path)],
    ]);
  }

  /** Adds, replaces or deletes some files. Gives the edits that undo it. */
  edit(edits: Edits): Edits {
    const { files } = this;
    const undoing: Edits = new Map([...edits.keys()].map((path) => [path, files.get(path)]));
    const loses = [...undoing.values()].some(Boolean);
    this.records.write([...(loses ? this.#keeping() : []), ...changesOf(edits)]);
    // What is left is in the draft just set aside, so to delete ten files sets only one aside.
    if (![...edits.values()].some(Boolean)) this.records.write([[SAFE, fingerprintOf(this.files)]]);
    return undoing;
  }

  /** Puts other files in the draft's place. They are `safe` if they can be opened from the versions again. */
  open(files: Files, { safe }: { safe: boolean }): Promise<boolean> {
    const fingerprint = fingerprintOf(files);
    const edits: Edits = new Map([...[...this.files.keys()].map((path) => [path, undefined] as const), ...files]);
    return this.records.write([
      ...(fingerprint === fingerprintOf(this.files) ? [] : this.#keeping()),
      ...changesOf(edits),
      [SAFE, safe ? fingerprint : undefined],
      [OPENED_AT, Date.now()],
    ]);
  }

  /** Adds to the drafts that are set aside. */
  keep(files: Files, at: string): Promise<boolean> {
    return this.records.write(settingAside(files, at));
  }

  async filesOf({ fingerprint }: SetAside): Promise<Files> {
    const files = await this.records.archived<Files>(ARCHIVE + fingerprint);
    if (!files) throw new Error("This browser no longer has that draft.");
    return files;
  }

  remove({ fingerprint }: SetAside): void {
    // The draft may have come from this one, and is then no longer safe.
    this.records.write([ASIDE + fingerprint, ARCHIVE + fingerprint, SAFE].map((name) => [name, undefined]));
  }

  #keeping(): Change[] {
    const { files, records } = this;
    const isKept = this.isUntouched || records.get(ASIDE + fingerprintOf(files));
    return isKept || files.size === 0 ? [] : settingAside(files, new Date().toISOString());
  }
}

const changesOf = (edits: Edits) => [...edits].map(([path, bytes]): Change => [FILE + path, bytes]);

function settingAside(files: Files, at: string): Change[] {
  const fingerprint = fingerprintOf(files);
  return [
    [ASIDE + fingerprint, { ...summaryOf(files), fingerprint, at } satisfies SetAside],
    [ARCHIVE + fingerprint, files],
  ];
}
