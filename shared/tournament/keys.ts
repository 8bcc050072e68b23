import type { Contest, Fixture, Position, Stage } from "./state.ts";

// A fixture's key says where in the tournament it is, and who has which seat: "2.5.1:7-3".

export const keyOf = (contest: string, match: number, seats: readonly Position[]) =>
  `${contest}.${match}:${seats.map((position) => position + 1).join("-")}`;

export const seatsOfKey = (key: string): Position[] =>
  key
    .split(":")[1]!
    .split("-")
    .map((number) => +number - 1);

/** Each counts from 1. */
export function numbersOfKey(key: string): { stage: number; contest: number; match: number } {
  const [stage, contest, match] = key.split(".");
  return { stage: +stage!, contest: +contest!, match: Number.parseInt(match!, 10) };
}

/** What is at the place that a key names. There is a `fixture` only if the same entrants have its seats. */
export function placeOfKey(
  stages: readonly Stage[],
  key: string,
): { stage: Stage | undefined; contest: Contest | undefined; fixture: Fixture | undefined } {
  const numbers = numbersOfKey(key);
  const stage = stages[numbers.stage - 1];
  const contest = stage?.contests[numbers.contest - 1];
  const fixture = contest?.fixtures[numbers.match - 1];
  return { stage, contest, fixture: fixture?.key === key ? fixture : undefined };
}
