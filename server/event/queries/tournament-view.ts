import type { ContestView, TournamentSummary, TournamentView } from "../../../shared/event/views.ts";
import { standingsJson } from "../../../shared/tournament/export.ts";
import { isKnockout } from "../../../shared/tournament/formats/traits.ts";
import type { Contest } from "../../../shared/tournament/state.ts";
import type { Players } from "../players.ts";
import { entrantsOf, type Tournament } from "../tournaments/tournament.ts";

export function namerOf({ record }: Tournament, players: Players): (entrant: string) => string {
  const names = players.namesOf(record.players);
  return (entrant) => names[+entrant]!;
}

export function championOf(tournament: Tournament, players: Players): string | null {
  return tournament.champion && namerOf(tournament, players)(tournament.champion);
}

export function summaryOf({ record, status }: Tournament): TournamentSummary {
  const { id, name, game, spec, createdAt } = record;
  return { id, name, game, format: spec.format, status, createdAt };
}

/**
 * The same for every caller: it holds no seed, and no result that the projector has yet to show. With `only`, a format
 * in which nobody goes out lists the contests of that stage alone, since a round robin has them by the thousand.
 */
export function viewOf(
  tournament: Tournament,
  players: Players,
  only?: number | "current" | "none",
): Omit<TournamentView, "pause"> {
  const { state, record } = tournament;
  const open = state.stages.findIndex(({ finished }) => !finished);
  const currentStage = open < 0 ? state.stages.length - 1 : open;
  const isListed = (stage: number) =>
    only !== "none" &&
    (only === undefined || isKnockout(record.spec.format) || stage === (only === "current" ? currentStage : only));
  const nameOf = namerOf(tournament, players);
  const contestOf = contestViewer(tournament, players);
  const due = entrantsOf(tournament.notBegun());
  return {
    ...summaryOf(tournament),
    waitForGo: record.waitForGo,
    oneByOne: record.oneByOne,
    tickMs: record.tickMs,
    rulesVersion: record.rulesVersion,
    standings: standingsJson(state, nameOf),
    champion: championOf(tournament, players),
    columns: state.columns,
    stages: state.stages.map((stage, at) => ({
      ...stage,
      contests: isListed(at) ? stage.contests.map(contestOf) : [],
    })),
    currentStage,
    heldStage: tournament.heldStage(),
    notReady: due.filter((entrant) => players.isAwaited(record.players[+entrant]!, record)).map(nameOf),
  };
}

export function contestViewer(tournament: Tournament, players: Players): (contest: Contest) => ContestView {
  const nameOf = namerOf(tournament, players);
  return (contest) => ({
    ...contest,
    winner: contest.winner && nameOf(contest.winner),
    slots: contest.slots.map((slot) => ({ ...slot, entrant: slot.entrant && nameOf(slot.entrant) })),
    fixtures: contest.fixtures.map(({ key, players, mapName, playOff, result }) => {
      const match = tournament.matchOf(key);
      const overturned = result !== null && match?.ranks !== undefined;
      const queued = match?.status === "queued" && { queued: true as const };
      return {
        match: match?.id ?? null,
        players: players.map(nameOf),
        mapName,
        playOff,
        result,
        overturned,
        ...queued,
      };
    }),
  });
}
