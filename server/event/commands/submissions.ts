import type { BotCode } from "../../../shared/code/bot-code.ts";
import { checkCodePlays } from "../../../shared/code/robot-player.ts";
import { InputError, Refusal } from "../../../shared/errors.ts";
import type { SubmissionView } from "../../../shared/event/views.ts";
import { hashFiles } from "../../hashing.ts";
import { checkCode, needsJail } from "../../match/languages.ts";
import { momentOf } from "../../match/referee/time.ts";
import { inSlices } from "../../net/slices.ts";
import type { Entrant } from "../../store/entrants.ts";
import { TRIALS_KEPT } from "../../store/matches.ts";
import type { NewSubmission } from "../../store/submissions.ts";
import { removed } from "../access/authenticator.ts";
import { checkStorageQuota, VERSION_LIMIT } from "../hand-ins/quota.ts";
import { botKey } from "../lobby/lobby.ts";
import type { Parts } from "../parts.ts";

/** Makes this the entrant's bot for the game. `at` is when the server had the upload, however long its check then takes. */
export async function submit(
  parts: Parts,
  entrant: Entrant,
  game: string,
  code: BotCode,
  at = momentOf(parts.time),
): Promise<SubmissionView> {
  const { store, catalog, settings, dueDates, handovers } = parts;
  catalog.pack(game);
  dueDates.checkInTime(entrant, game, at);
  return handIn(parts, entrant, game, code, (checked) => {
    // The due date may have moved during the check.
    dueDates.checkInTime(entrant, game, at);
    const version = (store.submissions.lastVersion(entrant, game)?.version ?? 0) + 1;
    if (version > VERSION_LIMIT) {
      throw new Refusal("too-many", `An entrant may submit ${VERSION_LIMIT} versions a game.`);
    }
    checkStorageQuota(store.submissions.sizesKept(entrant), checked.files, settings.now.quotaMb);
    store.entrants.setBot(entrant, game, store.submissions.add({ ...checked, game, version, at }));
    parts.tempos.renew(botKey(entrant.id, game));
    handovers.begin(entrant, game);
    const { id, ...view } = store.submissions.lastVersion(entrant, game)!;
    return view;
  });
}

/** Plays a draft at once and at full speed, in seat 0, and ends the entrant's earlier trial. Gives the match's id. */
export async function startTrial(parts: Parts, entrant: Entrant, game: string, code: BotCode, opponent?: string) {
  const { store, catalog, settings, players, matches, queue } = parts;
  const pack = catalog.pack(game);
  const bot = opponent ?? Object.keys(pack.bots)[0] ?? "";
  catalog.checkHouseBot(game, bot);
  return handIn(parts, entrant, game, code, (checked) => {
    for (const { id, result } of store.matches.trials(entrant.id)) {
      if (!result) matches.void(id, "A newer trial took its place.");
    }
    const submission = store.submissions.add({ ...checked, game, version: null, at: momentOf(parts.time) });
    const { id } = queue.add({
      game,
      purpose: "practice",
      players: [
        { kind: "trial", entrant: entrant.id, submission },
        ...players.house(Array(pack.game.seats.usual - 1).fill(bot), game),
      ],
      terms: settings.termsFor(game, { tickMs: 0 }),
    });
    eraseOldTrials(parts, entrant);
    return id;
  });
}

type Checked = Omit<NewSubmission, "game" | "version" | "at">;

/** Checks the code, and commits `save` with its files. A hand-in that is refused, by either, leaves nothing behind. */
async function handIn<T>(parts: Parts, entrant: Entrant, game: string, code: BotCode, save: (checked: Checked) => T) {
  const { store, settings, scheduler, jails } = parts;
  checkCodePlays(game, code);
  const isJailed = needsJail(code, settings.now.pythonInJail);
  const lack = isJailed && jails.whyNot(code.language);
  if (lack) throw new InputError(`${lack} Ask the organiser, or connect the bot from your own computer.`);
  await (isJailed ? jails.of(code.language).check(code) : checkCode(code));
  const files = await inSlices(hashFiles(code.files));
  const work = () => {
    if (entrant.removed) throw removed(entrant);
    return save({ ...code, entrant, files, isJailed });
  };
  // So that a refusal comes before any file is written.
  store.db.rehearse(work);
  return store.submissions.withContents(files, () => scheduler.commit(work));
}

function eraseOldTrials({ store }: Parts, entrant: Entrant): void {
  const trials = store.matches.trials(entrant.id);
  for (const match of trials.splice(TRIALS_KEPT)) store.matches.erase(match);
  const inUse = trials.flatMap(({ players }) => players);
  store.submissions.eraseDrafts(
    entrant,
    inUse.flatMap((player) => ("submission" in player ? player.submission : [])),
  );
}
