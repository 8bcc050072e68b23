import { codeOf } from "../../../shared/code/bot-code.ts";
import { InputError, Refusal } from "../../../shared/errors.ts";
import type { SubmissionView } from "../../../shared/event/views.ts";
import { quote } from "../../../shared/input.ts";
import { checkCode } from "../../match/languages.ts";
import { type Entrant, VERSION_LIMIT } from "../../store/entrants.ts";
import { TRIALS_KEPT } from "../../store/matches.ts";
import { botKey } from "../lobby/lobby.ts";
import type { Parts } from "../parts.ts";

const beingChecked = new WeakSet<Entrant>();

/** Makes this the entrant's bot for the game. Source that is refused changes nothing. */
export async function submit(parts: Parts, entrant: Entrant, game: string, source: string): Promise<SubmissionView> {
  const { store, catalog, lobby, scheduler } = parts;
  catalog.pack(game);
  await check(entrant, source);
  return scheduler.commit(() => {
    checkNotNeededRemotely(parts, entrant, game);
    const version = (store.entrants.submissions(entrant, game)[0]?.version ?? 0) + 1;
    if (version > VERSION_LIMIT) {
      throw new Refusal("too-many", `An entrant may submit ${VERSION_LIMIT} versions a game.`);
    }
    store.entrants.setBot(entrant, game, store.entrants.addSubmission(entrant, game, source, version));
    const replaced = new Refusal("replaced", `Submitted code now plays as ${entrant.name}.`);
    store.db.afterCommit(() => lobby.turnAway(botKey(entrant.id, game), replaced));
    return { version, at: store.entrants.submissions(entrant, game)[0]!.at };
  });
}

/** Plays a draft at once and at full speed, in seat 0, and ends the entrant's earlier trial. Gives the match's id. */
export async function startTrial(parts: Parts, entrant: Entrant, game: string, source: string, opponent?: string) {
  const { store, catalog, settings, players, matches, queue, scheduler } = parts;
  const pack = catalog.pack(game);
  const house = Object.keys(pack.bots);
  const bot = opponent ?? house[0] ?? "";
  if (!house.includes(bot)) throw new InputError(`${quote(bot)} is no house bot; those are ${house.join(", ")}.`);
  await check(entrant, source);
  return scheduler.commit(() => {
    for (const { id, result } of store.matches.trials(entrant.id)) {
      if (!result) matches.void(id, "A newer trial took its place.");
    }
    const submission = store.entrants.addSubmission(entrant, game, source, null);
    const { id } = queue.add({
      game,
      purpose: "practice",
      players: [
        { kind: "trial", entrant: entrant.id, submission },
        ...players.named(Array(pack.game.seats.usual - 1).fill(bot), game),
      ],
      terms: settings.termsFor(game, { tickMs: 0 }),
    });
    eraseOldTrials(parts, entrant);
    return id;
  });
}

function eraseOldTrials({ store }: Parts, entrant: Entrant): void {
  const trials = store.matches.trials(entrant.id);
  for (const match of trials.splice(TRIALS_KEPT)) store.matches.erase(match);
  const inUse = trials.flatMap(({ players }) => players);
  store.entrants.eraseDrafts(
    entrant,
    inUse.flatMap((player) => ("submission" in player ? player.submission : [])),
  );
}

/** A check can take seconds of a core, so each entrant gets one at a time. */
async function check(entrant: Entrant, source: string): Promise<void> {
  if (beingChecked.has(entrant)) throw new Refusal("too-many", "Your last source is still being checked.");
  beingChecked.add(entrant);
  await checkCode(codeOf([["bot.ts", source]])).finally(() => beingChecked.delete(entrant));
}

function checkNotNeededRemotely({ tournaments }: Parts, { id }: Entrant, game: string): void {
  const needing = tournaments
    .playable()
    .find(
      (one) =>
        one.record.game === game && one.committed().some((player) => player.kind === "remote" && player.entrant === id),
    );
  if (needing) {
    throw new Refusal("not-now", `Your remote bot is playing in ${needing.record.name}: submit once it is out.`);
  }
}
