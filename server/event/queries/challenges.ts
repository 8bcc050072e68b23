import type { AttemptView, BossView, ChallengesView } from "../../../shared/event/challenges.ts";
import type { Challenge } from "../../store/challenges.ts";
import type { Entrant } from "../../store/entrants.ts";
import { tally } from "../challenges/attempts.ts";
import { openMatchesOf } from "../challenges/challenges.ts";
import { publicMaps } from "../challenges/lineup.ts";
import { quotaOf } from "../challenges/quota.ts";
import type { Parts } from "../parts.ts";

export function challenges(parts: Parts, entrant: Entrant, name: string): ChallengesView {
  const { store, catalog, time } = parts;
  const { game, bots, hints } = catalog.pack(name);
  const bossOf = (boss: string): BossView => {
    const { beaten, latest } = store.challenges.attemptsAt(boss, name, entrant);
    const hint = hints?.get(boss);
    return {
      name: boss,
      ...(hint && { hint }),
      ...(beaten && { beaten: attemptOf(parts, beaten) }),
      ...(latest && { latest: attemptOf(parts, latest) }),
    };
  };
  return {
    accepts: store.challenges.accepts(entrant),
    quota: quotaOf(store, entrant.id, time.date()),
    maps: publicMaps(parts, name).map((map) => map.name),
    bosses: game.seats.max < 2 ? [] : Object.keys(bots).map(bossOf),
  };
}

function attemptOf({ store, pauses, challengeQueue }: Parts, attempt: Challenge): AttemptView {
  const { at, players, matches, isOpen, ending } = attempt;
  const { wins, isWon, isLost } = tally(matches);
  const own = players[0]!;
  const [open] = openMatchesOf(attempt);
  const note = open ? (pauses.ofEvent() ?? challengeQueue.holdUps.why(open)) : ending;
  return {
    status: isWon ? "won" : isOpen ? "open" : isLost ? "lost" : "ended",
    at: new Date(at).toISOString(),
    bot:
      "submission" in own
        ? { kind: "submitted", version: store.submissions.versionOf(own.submission) }
        : { kind: own.kind },
    wins,
    matches,
    ...(note && { note }),
  };
}
