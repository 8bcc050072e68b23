import { ranksOf, soleWinner } from "../ranks.ts";
import { keyOf, seatsOfKey } from "./keys.ts";
import { bestFirst, type Criterion, decider } from "./order.ts";
import { entering, type Schedule } from "./schedule.ts";
import { bestOf } from "./spec.ts";
import type { Contest, Fixture, Origin, Position } from "./state.ts";
import type { Earned } from "./tallies.ts";
import type { Arrival } from "./workings.ts";

type Side = Omit<Earned, "outcome"> & { hasPlayed: boolean; playOffsSurvived: number };

/** Those who leave a knockout: `loser` is the runner-up. */
type Decided = { contest: Contest; winner: Arrival; loser: Arrival };

const STAYING: Criterion<Side> = { name: "a removal", value: (side) => -Number(side.isRemoved) };
const POINTS: Criterion<Side> = { name: "points", value: (side) => side.points };
const PLAY_OFF: Criterion<Side> = { name: "the play-off", value: (side) => side.playOffsSurvived };
const TIE_BREAKS: Criterion<Side>[] = [
  PLAY_OFF,
  { name: "fewer forfeits", value: (side) => -side.forfeits },
  { name: "total score", value: (side) => side.score },
];

const BY_REMOVAL = "Decided by a removal.";

/** A series or group from which exactly one goes on. */
export function knockout(schedule: Schedule, kind: "series" | "group", arrivals: Arrival[]): Decided {
  return schedule.playContest(kind, arrivals, lengthOf(schedule, schedule.spec.playOffs), (contest) => {
    const [first, second] = contest.status === "waiting" ? [] : playKnockout(schedule, contest, arrivals);
    const leaving = (side: Side | undefined, take: Origin["take"]): Arrival => {
      return {
        position: side?.position ?? null,
        from: { contest: contest.id, take },
        hasPlayed: side?.hasPlayed ?? false,
      };
    };
    return { contest, winner: leaving(first, "winner"), loser: leaving(second, "loser") };
  });
}

/** Gives its sides best first, once it is finished. */
function playKnockout(schedule: Schedule, contest: Contest, arrivals: Arrival[]): Side[] {
  const sides = arrivals.map(sideOf);
  const seated = sides.toSorted((a, b) => schedule.lotOf(a.position) - schedule.lotOf(b.position));
  const finished = playRegular(schedule, contest, seated) && playOff(schedule, contest, seated);
  show(contest, sides);
  if (!finished) return [];

  const earned = [POINTS, ...TIE_BREAKS];
  const criteria: Criterion<Side>[] = [
    ...earned,
    {
      name: "having played before",
      value: (side) => Number(schedule.heedsAbsence && side.hasPlayed),
    },
    { name: schedule.lastResort, value: (side) => -side.position },
  ];
  const order = sides.toSorted(bestFirst([STAYING, ...criteria]));
  const [winner, runnerUp] = order as [Side, Side];
  const decisive = decider(criteria, winner, runnerUp)!;
  if (isDecidedByRemoval(winner, sides)) contest.tieBreak = BY_REMOVAL;
  else if (decisive !== POINTS) contest.tieBreak = `Level on points; decided by ${decisive.name}.`;
  // The last resort picks the winner only: the others may share a place.
  finish(
    contest,
    ranksOf(sides, bestFirst([{ name: "winning", value: (side) => Number(side === winner) }, STAYING, ...earned])),
  );
  return order;
}

/** A series that may be drawn, with `pair` in its first match's seats. Gives each side's league points, once finished. */
export function leagueSeries(schedule: Schedule, pair: (Position | null)[]): number[] | null {
  const arrivals = pair.map(entering);
  return schedule.playContest("series", arrivals, lengthOf(schedule, 0), (contest) =>
    contest.status === "waiting" ? null : playSeries(schedule, contest, arrivals.map(sideOf)),
  );
}

function playSeries(schedule: Schedule, contest: Contest, sides: Side[]): number[] | null {
  const finished = playRegular(schedule, contest, sides);
  show(contest, sides);
  if (!finished) return null;
  const [a, b] = sides as [Side, Side];
  const lead = Math.sign(bestFirst([STAYING, POINTS])(b, a));
  finish(contest, [lead < 0 ? 2 : 1, lead > 0 ? 2 : 1]);
  if (isDecidedByRemoval(lead > 0 ? a : b, sides)) contest.tieBreak = BY_REMOVAL;
  // Nothing is earned by one who was removed, or who never played.
  const earns = (side: Side) => Number(!side.isRemoved && side.forfeits < contest.fixtures.length);
  return [(earns(a) * (1 + lead)) / 2, (earns(b) * (1 - lead)) / 2];
}

/** Gives the same entrant, as it goes on. */
export function bye(schedule: Schedule, arrival: Arrival): Arrival {
  return schedule.playContest("bye", [arrival], { min: 0, max: 0 }, (contest) => {
    if (contest.status !== "waiting") finish(contest, [1]);
    return { ...arrival, from: { contest: contest.id, take: "winner" } };
  });
}

function sideOf({ position, hasPlayed }: Arrival): Side {
  return { position: position!, hasPlayed, points: 0, score: 0, forfeits: 0, isRemoved: false, playOffsSurvived: 0 };
}

const staying = (sides: Side[]) => sides.filter(({ isRemoved }) => !isRemoved);

const isDecidedByRemoval = (winner: Side, sides: Side[]) =>
  !winner.isRemoved && sides.some(({ isRemoved, points }) => isRemoved && points >= winner.points);

function lengthOf({ spec }: Schedule, playOffs: number): Contest["length"] {
  return { min: Math.floor(bestOf(spec) / 2) + 1, max: bestOf(spec) + playOffs };
}

/** Plays until the leader of those who stay cannot be caught or the matches run out. False if a result is missing. */
function playRegular(schedule: Schedule, contest: Contest, seated: Side[]): boolean {
  for (let left = bestOf(schedule.spec); left > 0 && leadOf(staying(seated)) <= left * (seated.length - 1); left--) {
    const match = playMatch(schedule, contest, seated, false);
    if (!match) return false;
    for (const { side, earned } of match) side.points += earned.points;
  }
  return true;
}

/** Those level at the top play on, and whoever falls behind in a match drops out. False if a result is missing. */
function playOff(schedule: Schedule, contest: Contest, seated: Side[]): boolean {
  let level = leaders(staying(seated), (side) => side.points);
  for (let left = schedule.spec.playOffs; left > 0 && level.length > 1; left--) {
    if (level.every(({ forfeits }) => forfeits === contest.fixtures.length)) break;
    const match = playMatch(schedule, contest, level, true);
    if (!match) return false;
    const survivors = leaders(match, ({ earned }) => earned.points).map(({ side }) => side);
    level = level.filter((side) => survivors.includes(side));
    for (const side of level) side.playOffsSurvived++;
  }
  return true;
}

const movedAlong = <T>(seated: readonly T[], steps: number) =>
  seated.map((_, seat) => seated[(seat + steps) % seated.length]!);

/** The regular match that a contest would call next, if it is needed. */
export function fixtureAfter(contest: string, fixtures: readonly Fixture[]): Pick<Fixture, "key" | "players"> {
  const { key, players } = fixtures.at(-1)!;
  return { key: keyOf(contest, fixtures.length + 1, movedAlong(seatsOfKey(key), 1)), players: movedAlong(players, 1) };
}

/** Each match moves everyone one seat along, and takes the next map. */
function playMatch(schedule: Schedule, contest: Contest, seated: Side[], playOff: boolean) {
  const number = contest.fixtures.length;
  const sides = movedAlong(seated, number);
  const seats = sides.map(({ position }) => position);
  return schedule.call({ seats, mapTurn: schedule.stage + number, playOff })?.map((earned, seat) => {
    const side = sides[seat]!;
    side.score += earned.score;
    side.forfeits += earned.forfeits;
    side.isRemoved ||= schedule.heedsAbsence && earned.isRemoved;
    side.hasPlayed ||= earned.forfeits === 0;
    return { side, earned };
  });
}

function leadOf(sides: Side[]): number {
  let [first, second] = [0, 0];
  for (const { points } of sides)
    [first, second] = [Math.max(first, points), Math.max(second, Math.min(first, points))];
  return first - second;
}

function leaders<T>(items: T[], value: (item: T) => number): T[] {
  const best = Math.max(...items.map(value));
  return items.filter((item) => value(item) === best);
}

function show(contest: Contest, sides: Side[]): void {
  contest.slots.forEach((slot, index) => {
    slot.points = sides[index]!.points;
    slot.score = sides[index]!.score;
  });
}

function finish(contest: Contest, places: number[]): void {
  contest.status = "finished";
  contest.slots.forEach((slot, index) => {
    slot.place = places[index]!;
  });
  const winner = soleWinner(places);
  if (winner !== null) contest.winner = contest.slots[winner]!.entrant;
}
