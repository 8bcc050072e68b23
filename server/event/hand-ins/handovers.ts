import type { Entrant } from "../../store/entrants.ts";
import type { Player } from "../../store/match-record.ts";
import type { Store } from "../../store/store.ts";
import { type BotKey, botKey, type Lobby, replacedBy } from "../lobby/lobby.ts";
import type { Tournaments } from "../tournaments/tournaments.ts";

type Parts = { store: Store; lobby: Lobby; tournaments: Tournaments };

/** Turns away the connected bots that a hand-in has replaced. One that a tournament began with stays until it is out. */
export class Handovers {
  readonly #parts: Parts;
  readonly #replaced = new Map<BotKey, [Entrant, game: string]>();

  constructor(parts: Parts) {
    this.#parts = parts;
  }

  isNeeded({ id }: Entrant, game: string): boolean {
    const isIt = (player: Player) => player.kind === "remote" && player.entrant === id;
    return this.#parts.tournaments.playable().some((one) => one.record.game === game && one.committed().some(isIt));
  }

  begin(entrant: Entrant, game: string): void {
    this.#parts.store.db.afterCommit(() => {
      this.#replaced.set(botKey(entrant.id, game), [entrant, game]);
      this.review();
    });
  }

  review(): void {
    const { store, lobby } = this.#parts;
    for (const [bot, [entrant, game]] of this.#replaced) {
      // A program that was started afresh may have taken over meanwhile.
      const isReplaced = entrant.bots.get(game) !== null;
      if (isReplaced && this.isNeeded(entrant, game)) continue;
      this.#replaced.delete(bot);
      if (isReplaced)
        lobby.turnAway(bot, replacedBy(store.submissions.lastVersion(entrant, game)!.version, entrant.name));
    }
  }
}
