import { Refusal } from "../../../shared/errors.ts";
import { inUtc } from "../../../shared/event/moment.ts";
import type { Entrant } from "../../store/entrants.ts";
import type { Store } from "../../store/store.ts";
import type { Version } from "../../store/submissions.ts";
import type { Settings } from "../settings.ts";

type Parts = { store: Store; settings: Settings };

/** When each entrant's hand-ins close, and which version counts. No version is marked as late, so a due date can move. */
export class DueDates {
  readonly #parts: Parts;

  constructor(parts: Parts) {
    this.#parts = parts;
  }

  /** An ISO time, or `null` if the event has no due date. An extension can only make it later. */
  dueAtOf(entrant: Entrant): string | null {
    const { dueAt } = this.#parts.settings.now;
    const extension = this.#parts.store.extensions.of(entrant);
    return dueAt && extension && extension > dueAt ? extension : dueAt;
  }

  /** The last version that was handed in by the entrant's due time, and by `asOf` if that is given. */
  handInOf(entrant: Entrant, game: string, asOf?: string): Version | undefined {
    const [by] = [this.dueAtOf(entrant), asOf].filter((moment) => typeof moment === "string").sort();
    return this.#parts.store.submissions.lastVersion(entrant, game, by);
  }

  isLate(entrant: Entrant, at: string): boolean {
    return at > (this.dueAtOf(entrant) ?? at);
  }

  /** Throws a `Refusal` if a hand-in that came at that time is late. */
  checkInTime(entrant: Entrant, game: string, at: string): void {
    if (!this.isLate(entrant, at)) return;
    const counted = this.handInOf(entrant, game);
    const standing = counted ? `Your version ${counted.version} counts.` : "Ask the organiser for an extension.";
    throw new Refusal(
      "not-now",
      `Hand-ins were due at ${inUtc(this.dueAtOf(entrant)!)}, so this one is too late. ${standing}`,
    );
  }
}
