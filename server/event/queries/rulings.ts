import { MATCH_RULINGS, type RulingPreview, type RulingView, type SomeMatches } from "../../../shared/event/views.ts";
import { soleWinner } from "../../../shared/ranks.ts";
import type { MatchRecord } from "../../store/match-record.ts";
import type { Parts } from "../parts.ts";
import { type Ruling, rule } from "../rulings/rule.ts";
import { championOf } from "./tournament-view.ts";

const MOST_LISTED = 12;

/** Newest first, and with today's names. */
export function rulings({ store, disclosure }: Parts): RulingView[] {
  return store.rulings.list().map(({ ranks, ...ruling }) => {
    const record = MATCH_RULINGS.some((kind) => kind === ruling.kind) && store.matches.get(ruling.subject);
    if (!record) return ruling;
    const { game, purpose, players, place } = disclosure.view(record, "organiser");
    const match = { game, purpose, players, ...(place && { place }) };
    return { ...ruling, match, ...(ranks && { winner: players[soleWinner(ranks) ?? -1] ?? null }) };
  });
}

/** Makes the ruling, looks at what has changed, and rolls it all back. So it cannot differ from the real thing. */
export function rulingPreview(parts: Parts, id: string, ruling: Omit<Ruling, "reason">): RulingPreview {
  const { store, players, matches, tournaments, disclosure } = parts;
  const tournament = tournaments.get(matches.find(id).tournament ?? "");
  const before = tournament ? championOf(tournament, players) : null;
  const written = new Map<string, MatchRecord>();
  const note = (match: MatchRecord) => void written.set(match.id, match);

  const preview = store.db.rehearse(() => {
    matches.on("write", note);
    store.db.onRollback(() => matches.off("write", note));
    const { changedStages } = rule(parts, id, { ...ruling, reason: "" });
    return {
      match: disclosure.view(matches.find(id), "organiser"),
      ...(tournament && {
        tournament: {
          stages: changedStages.map((stage) => tournament.state.stages[stage]!.title),
          waitsForGo: tournament.record.waitForGo,
          status: tournament.status,
          champion: { before, after: championOf(tournament, players) },
        },
      }),
    };
  });

  function others(becoming: MatchRecord["status"]): SomeMatches {
    const changing = [...written.values()]
      .filter((after) => after.id !== id && after.status === becoming)
      .map((after) => matches.find(after.id))
      .filter(({ status }) => status !== becoming);
    const first = changing.slice(0, MOST_LISTED).map((match) => disclosure.view(match, "organiser"));
    return { first, count: changing.length };
  }
  return { ...preview, undone: others("void"), restored: others("finished") };
}
