import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { relative } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { type MatchFile, type MatchFiles, orElse, stampOf } from "./match-files.ts";

/** Looking works where the system tells of no changes, as in a container's or WSL's mounts, and however an editor saves. */
const LOOK_EVERY_MS = 100;
/** The most of this thread's time that goes into looking. */
const SHARE_OF_TIME = 0.05;
/** Code that cuts this many matches short in a row is being written by a bot. */
const MOST_CUTS = 10;

export type Save = { name: string; isGone: boolean };

const nameOf = (path: string) => relative(".", path);
const hashOf = (path: string) => orElse("", () => createHash("sha256").update(readFileSync(path)).digest("hex"));

/** Tells an author's saves from what the bots write, which must not start one match after another. */
export class Saves {
  readonly #files: Pick<MatchFiles, "list">;
  #known: Map<string, MatchFile>;
  /** Of each file that is no data, a hash of what it holds. */
  readonly #contents = new Map<string, string>();
  /** The files that changed during the match in play. Between matches no bot runs, so any change is a save. */
  #changedInPlay: Set<string> | undefined;
  /** What changed in the last match may change once more, as the command's own output does on its way through `tee`. */
  #lingering = { paths: new Set<string>(), until: 0 };
  /** The files that a whole match has left alone, and so are not written by a bot. */
  #leftAlone = new Set<string>();
  readonly #cuts = new Map<string, number>();
  #pauseMs = LOOK_EVERY_MS;
  /** The files that were saved, each with its stamp from before. */
  readonly #saved = new Map<string, string | undefined>();

  constructor(files: Pick<MatchFiles, "list">) {
    this.#files = files;
    this.#known = files.list();
    for (const [path, file] of this.#known) this.#hasNewContents(path, file);
  }

  /** Of the files that are worth naming to the author. No match is played until one that was given is back. */
  get names(): string[] {
    const named = [...this.#known].filter(([, { role, stamp }]) => role === "given" || (role === "code" && stamp));
    return named.map(([path]) => nameOf(path));
  }

  /** Resolves once something is saved, and the editor has done writing. */
  async next(): Promise<Save[]> {
    for (;;) {
      await sleep(this.#pauseMs);
      if (this.#look()) continue;
      // An editor's own file may have come and gone.
      const saved = [...this.#saved].filter(([path, before]) => stampOf(path) !== before);
      this.#saved.clear();
      if (saved.length > 0) return saved.map(([path]) => ({ name: nameOf(path), isGone: !stampOf(path) }));
    }
  }

  /** `play` resolves to whether the match reached its end, once its bots are gone. */
  async during(play: () => Promise<boolean>): Promise<void> {
    const changed = new Set<string>();
    this.#changedInPlay = changed;
    const isWhole = await play();
    this.#look();
    this.#changedInPlay = undefined;
    this.#lingering = { paths: changed, until: performance.now() + 3 * this.#pauseMs };
    if (isWhole) this.#leftAlone = new Set(this.#paths.filter((path) => !changed.has(path)));
    for (const path of this.#cuts.keys()) if (!changed.has(path)) this.#cuts.delete(path);
  }

  get #paths(): string[] {
    return [...this.#known].flatMap(([path, { stamp }]) => (stamp ? path : []));
  }

  /** Returns whether anything was saved since the last look. */
  #look(): boolean {
    const startedAt = performance.now();
    const [before, now] = [this.#known, this.#files.list()];
    const dropped = [...before].filter(([path]) => !now.has(path));
    const files = [...now, ...dropped.map(([path, file]) => [path, { ...file, stamp: stampOf(path) }] as const)];
    let isSaved = false;
    for (const [path, file] of files) {
      const was = before.get(path);
      if (file.stamp === was?.stamp) continue;
      const isNew = this.#hasNewContents(path, file);
      // A file that the code has only now begun to mention was there all along.
      if (!(was || file.isListed) || !this.#isSave(path, file, isNew)) continue;
      if (!this.#saved.has(path)) this.#saved.set(path, was?.stamp);
      isSaved = true;
    }
    this.#known = now;
    this.#pauseMs = Math.max(
      LOOK_EVERY_MS,
      Math.min(2 * this.#pauseMs, (performance.now() - startedAt) / SHARE_OF_TIME),
    );
    return isSaved;
  }

  #hasNewContents(path: string, { role, stamp }: MatchFile): boolean {
    if (role === "data") return true;
    const before = this.#contents.get(path);
    this.#contents.set(path, stamp ? hashOf(path) : "");
    return this.#contents.get(path) !== before;
  }

  #isSave(path: string, { role }: MatchFile, hasNewContents: boolean): boolean {
    if (!this.#changedInPlay) {
      this.#cuts.delete(path);
      return !(role === "data" && this.#lingering.paths.has(path) && performance.now() < this.#lingering.until);
    }
    // Some editors write a file twice.
    if (!hasNewContents) return false;
    const isFirstChange = !this.#changedInPlay.has(path);
    this.#changedInPlay.add(path);
    if (role === "given") return true;
    if (role === "data") return this.#leftAlone.delete(path);
    const cuts = (this.#cuts.get(path) ?? 0) + +isFirstChange;
    this.#cuts.set(path, cuts);
    if (cuts > MOST_CUTS && isFirstChange) {
      console.error(
        `${nameOf(path)} changes in every match, so this one goes on. If you saved it, save it again afterwards.`,
      );
    }
    return cuts <= MOST_CUTS;
  }
}
