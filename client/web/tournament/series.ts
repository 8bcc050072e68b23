import type { TournamentView } from "../../../shared/event/views.ts";

/** By seat: the matches won before this one, with a half for a draw. `undefined` unless it is part of a series. */
export function seriesBefore(match: string, { stages }: TournamentView): number[] | undefined {
  for (const { kind, fixtures, length } of stages.flatMap(({ contests }) => contests)) {
    const at = fixtures.findIndex((fixture) => fixture.match === match);
    if (at < 0 || kind !== "series" || (at === 0 && length.min === 1)) continue;
    return fixtures[at]!.players.map((name) =>
      fixtures
        .slice(0, at)
        .reduce(
          (sum, { players, result }) => sum + pointsOf(players.indexOf(name), result!.ranks, result!.forfeits),
          0,
        ),
    );
  }
  return undefined;
}

export function pointsOf(seat: number, ranks: readonly number[], forfeits: readonly number[] = []): number {
  return forfeits.includes(seat) ? 0 : (1 + Math.sign(ranks[1 - seat]! - ranks[seat]!)) / 2;
}
