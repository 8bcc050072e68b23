import { InputError, Refusal } from "../../shared/errors.ts";
import type { SampleView, SubmissionView } from "../../shared/event/views.ts";
import { quote } from "../../shared/input.ts";
import { Simulation } from "../../shared/match/simulation.ts";
import { specify } from "../../shared/match/spec.ts";
import { distinctNames } from "../../shared/names.ts";
import { checkSource } from "../sandbox/check.ts";
import { newSeed } from "../secrets.ts";
import type { Entrant } from "../store/entrants.ts";
import type { MatchRecord } from "../store/matches.ts";
import type { Director } from "./director.ts";
import { botKey } from "./lobby/lobby.ts";

export const VERSION_LIMIT = 500;
/** An entrant's older trials are erased, with their source and their logs. */
export const TRIALS_KEPT = 10;

/** Entrants' submitted code: its versions, and trials of a draft against house bots. */
export class Workshop {
  readonly #director: Director;
  readonly #checking = new Set<Entrant>();
  readonly #samples = new Map<string, SampleView>();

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
    const trial = this.#director.order({
      game,
      purpose: "practice",
      players: [
        { kind: "trial", entrant: entrant.id, submission },
        ...players.named(Array(pack.game.seats.usual - 1).fill(bot), game),
      ],
      terms: settings.termsFor(game, { tickMs: 0 }),
    });
    await this.#eraseOldTrials(entrant);
    return trial;
  }

  /** What a bot is sent as a match begins. Its seed is its own, and it has none of the event's maps or options. */
  sample(name: string): SampleView {
    const { game, bots } = this.#director.catalog.pack(name);
    if (!this.#samples.has(name)) {
      const players = distinctNames(["you", ...Array(game.seats.usual - 1).fill(Object.keys(bots)[0] ?? "rival")]);
      const match = new Simulation(game, specify(game, { players, seed: newSeed() }));
      const { deadlineMs, bankMs } = game.clock;
      const turn = { type: "turn", id: 0, round: 0, deadlineMs, bankMs, view: match.view(0) } as const;
      this.#samples.set(name, { start: match.start("sample", 0), turn });
    }
    return this.#samples.get(name)!;
  }

  async #eraseOldTrials(entrant: Entrant): Promise<void> {
    const { store, records } = this.#director;
    for (const match of store.matches.trials(entrant.id).slice(TRIALS_KEPT)) await records.erase(match);
    const inUse = store.matches.trials(entrant.id).flatMap(({ players }) => players);
    store.entrants.eraseDrafts(
      entrant,
      inUse.flatMap((player) => ("submission" in player ? player.submission : [])),
    );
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
