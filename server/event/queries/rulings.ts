import { once } from "node:events";
import { MATCH_RULINGS, type RulingPreview, type RulingView, type SomeMatches } from "../../../shared/event/views.ts";
import { soleWinner } from "../../../shared/ranks.ts";
import { inSlices } from "../../net/slices.ts";
import type { MatchChanges, MatchRecord } from "../../store/match-record.ts";
import type { Parts } from "../parts.ts";
import { type Ruling, rule } from "../rulings/rule.ts";
import { championOf } from "./tournament-view.ts";

const MOST_LISTED = 12;

/** Newest first, and with today's names. */
export function rulings({ store, players, tournaments }: Parts): RulingView[] {
  return store.rulings.list().map(({ ranks, ...ruling }) => {
    const record = MATCH_RULINGS.some((kind) => kind === ruling.kind) && store.matches.get(ruling.subject);
    if (!record) return ruling;
    const { game, purpose, tournament } = record;
    const names = players.namesOf(record.players);
    const match = {
      game,
      purpose,
      players: names,
      ...(tournament && { place: tournaments.find(tournament).placeOf(record) }),
    };
    return { ...ruling, match, ...(ranks && { winner: names[soleWinner(ranks) ?? -1] ?? null }) };
  });
}

/** Resolves once all that follows from the rulings on this match is saved. After a long history, that takes seconds. */
export async function mended({ matches, tournaments, ratings, scheduler }: Parts, id: string): Promise<void> {
  const { game, purpose, tournament } = matches.find(id);
  const isMending = () =>
    tournament ? tournaments.isMending(tournament) : purpose === "ladder" && ratings.isMending(game);
  while (isMending()) await once(scheduler, "mend");
}

/** Makes the ruling, looks at what has changed, and rolls it all back. So it cannot differ from the real thing. */
export async function rulingPreview(parts: Parts, id: string, ruling: Omit<Ruling, "reason">): Promise<RulingPreview> {
  const { store, players, matches, tournaments, disclosure } = parts;
  const tournament = tournaments.get(matches.find(id).tournament ?? "");
  const champion = tournament ? championOf(tournament, players) : null;
  const written = new Map<string, MatchRecord>();
  const note = (match: MatchRecord) => void written.set(match.id, match);

  const { stages, ...preview } = store.db.rehearse(() => {
    matches.on("write", note);
    store.db.onRollback(() => matches.off("write", note));
    const { changedStages } = rule(parts, id, { ...ruling, reason: "" });
    tournaments.mend();
    return {
      stages: tournament?.state.stages ?? [],
      match: disclosure.view(matches.find(id), "organiser"),
      ...(tournament && {
        tournament: {
          stages: changedStages.map((stage) => tournament.state.stages[stage]!.title),
          waitsForGo: tournament.record.waitForGo,
          status: tournament.status,
          champion: { before: champion, after: championOf(tournament, players) },
        },
      }),
    };
  });

  const changed = [...written.values()].flatMap((after) => {
    const before = store.matches.get(after.id);
    return before && before.status !== after.status ? before : [];
  });
  // There may be far too many for one transaction, so the rest of the mending is only foreseen.
  const unmended = tournament ? await inSlices(tournament.progress.misplacedIn(stages)) : [];
  const others = [...changed, ...unmended.filter((match) => !written.has(match.id))].filter((match) => match.id !== id);
  const some = (all: MatchRecord[], shown?: MatchChanges): SomeMatches => ({
    first: all.slice(0, MOST_LISTED).map((match) => disclosure.view({ ...match, ...shown }, "organiser")),
    count: all.length,
  });
  return {
    ...preview,
    undone: some(others.filter(({ status }) => status !== "void")),
    restored: some(
      others.filter(({ status }) => status === "void"),
      { status: "finished", setAside: undefined },
    ),
  };
}
