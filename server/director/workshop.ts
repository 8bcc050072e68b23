import { InputError, Refusal } from "../../shared/errors.ts";
import type { SubmissionView } from "../../shared/event/views.ts";
import { quote } from "../../shared/input.ts";
import { botKey } from "../lobby/lobby.ts";
import { checkSource } from "../sandbox/check.ts";
import type { Entrant } from "../store/entrants.ts";
import type { MatchRecord } from "../store/matches.ts";
import type { Director } from "./director.ts";

export const VERSION_LIMIT = 500;

/** Entrants' submitted code: its versions, and trials of a draft against house bots. */
export class Workshop {
  readonly #director: Director;
  readonly #checking = new Set<Entrant>();

  constructor(director: Director) {
    this.#director = director;
  }

  /** Makes this the entrant's bot for the game. Source that is refused changes nothing. */
  async submit(entrant: Entrant, game: string, source: string): Promise<SubmissionView> {
    const { store, catalog, lobby } = this.#director;
    catalog.pack(game);
    await this.#check(entrant, source);
    this.#checkNotNeededRemotely(entrant, game);
    const version = (store.entrants.submissions(entrant, game)[0]?.version ?? 0) + 1;
    if (version > VERSION_LIMIT)
      throw new Refusal("too-many", `An entrant may submit ${VERSION_LIMIT} versions a game.`);
    store.entrants.setBot(entrant, game, store.entrants.addSubmission(entrant, game, source, version));
    lobby.turnAway(botKey(entrant.id, game), new Refusal("replaced", `Submitted code now plays as ${entrant.name}.`));
    return { version, at: store.entrants.submissions(entrant, game)[0]!.at };
  }

  /** Plays a draft at once and at full speed, in seat 0. It ends the entrant's earlier trial. */
  async trial(entrant: Entrant, game: string, source: string, opponent?: string): Promise<MatchRecord> {
    const { store, catalog, players, records, settings } = this.#director;
    const pack = catalog.pack(game);
    const house = Object.keys(pack.bots);
    const bot = opponent ?? house[0] ?? "";
    if (!house.includes(bot)) throw new InputError(`${quote(bot)} is no house bot; those are ${house.join(", ")}.`);
    await this.#check(entrant, source);
    for (const match of records.open()) {
      const [first] = match.players;
      if (first?.kind === "trial" && first.entrant === entrant.id) records.void(match, "A newer trial took its place.");
    }
    const submission = store.entrants.addSubmission(entrant, game, source, null);
    return this.#director.order({
      game,
      purpose: "practice",
      players: [
        { kind: "trial", entrant: entrant.id, submission },
        ...players.named(Array(pack.game.seats.usual - 1).fill(bot), game),
      ],
      terms: settings.termsFor(game, { tickMs: 0 }),
    });
  }

  /** A check can take seconds of a core, so each entrant gets one at a time. */
  async #check(entrant: Entrant, source: string): Promise<void> {
    if (this.#checking.has(entrant)) throw new Refusal("too-many", "Your last source is still being checked.");
    this.#checking.add(entrant);
    await checkSource(source).finally(() => this.#checking.delete(entrant));
  }

  #checkNotNeededRemotely({ id }: Entrant, game: string): void {
    const needing = this.#director.tournaments
      .running()
      .find(
        (one) =>
          one.record.game === game &&
          one.committed().some((player) => player.kind === "remote" && player.entrant === id),
      );
    if (needing) {
      throw new Refusal("not-now", `Your remote bot is playing in ${needing.record.name}: submit once it is out.`);
    }
  }
}
