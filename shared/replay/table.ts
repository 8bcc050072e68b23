import { z } from "zod";
import type { Steps } from "./steps.ts";

const PLACE = { alone: 0, inList: 1, endOfList: 2 };
const WHOLE = "";
const NUMBER_KEY = /^(0|[1-9]\d{0,8})$/;

/**
 * One JSON value a round, rearranged so that deflate finds what repeats. It knows nothing of any game.
 *
 * - A value keyed by whole numbers, such as orders by robot, is split into a track for each key, because a robot
 *   repeats itself far more than it repeats its neighbour. Any other value goes to the track "".
 * - A track is a run of: the rounds since its last value, then a token for the value or for each item of a list.
 * - A token is three times a template's index, plus its `PLACE`.
 * - A template is a value with 0 for each of its numbers. The numbers stand in a column each, in the order of the tracks.
 */
export const tableSchema = z.object({
  templates: z.array(z.object({ value: z.unknown(), columns: z.array(z.array(z.number())) })),
  tracks: z.array(z.tuple([z.literal(WHOLE).or(z.string().regex(NUMBER_KEY)), z.array(z.int().min(0))])),
});

export type Table = z.infer<typeof tableSchema>;

const isObject = (value: unknown): value is object => typeof value === "object" && value !== null;

function membersOf(value: unknown): [string, unknown][] {
  const keyed = isObject(value) && !Array.isArray(value) && Object.keys(value).every((key) => NUMBER_KEY.test(key));
  return keyed ? Object.entries(value) : [[WHOLE, value]];
}

export function* packTable(values: readonly unknown[]): Steps<Table> {
  const byKey = new Map<string, { round: number; value: unknown }[]>();
  for (const [round, whole] of values.entries()) {
    for (const [key, value] of membersOf(whole)) {
      if (!byKey.has(key)) byKey.set(key, []);
      byKey.get(key)!.push({ round, value });
    }
    yield;
  }

  const table: Table = { templates: [], tracks: [] };
  const indexes = new Map<string, number>();
  function tokenOf(value: unknown, place: number): number {
    const numbers: number[] = [];
    const template = JSON.stringify(value ?? null, (_, inner) => {
      if (typeof inner !== "number") return inner;
      numbers.push(inner);
      return 0;
    });
    if (!indexes.has(template)) {
      indexes.set(template, indexes.size);
      table.templates.push({ value: JSON.parse(template), columns: numbers.map(() => []) });
    }
    const index = indexes.get(template)!;
    for (const [hole, column] of table.templates[index]!.columns.entries()) column.push(numbers[hole]!);
    return 3 * index + place;
  }

  for (const [key, turns] of byKey) {
    const track: number[] = [];
    let last = 0;
    for (const { round, value } of turns) {
      track.push(round - last);
      last = round;
      if (Array.isArray(value) && value.length > 0) {
        for (const [i, item] of value.entries()) {
          track.push(tokenOf(item, i < value.length - 1 ? PLACE.inList : PLACE.endOfList));
        }
      } else track.push(tokenOf(value, PLACE.alone));
      yield;
    }
    table.tracks.push([key, track]);
  }
  return table;
}

/** Throws where the table contradicts itself. `spend` is told of every value made, since a few tokens can ask for many. */
export function unpackTable({ templates, tracks }: Table, rounds: number, spend: (values: number) => void): unknown[] {
  const uses = templates.map(() => 0);
  function valueOfToken(token: number): unknown {
    const index = Math.floor(token / 3);
    const { value, columns } = templates[index]!;
    const row = uses[index]!++;
    let hole = 0;
    const fill = (part: unknown): unknown => {
      spend(1);
      if (typeof part === "number") return required(columns[hole++]?.[row]);
      if (Array.isArray(part)) return part.map(fill);
      return isObject(part) ? Object.fromEntries(Object.entries(part).map(([key, inner]) => [key, fill(inner)])) : part;
    };
    return fill(value);
  }

  spend(rounds);
  const values = Array.from({ length: rounds }, (): unknown => ({}));
  for (const [key, track] of tracks) {
    let round = 0;
    for (let at = 0; at < track.length; ) {
      round += track[at++]!;
      const items: unknown[] = [];
      let token: number;
      do {
        token = required(track[at++]);
        items.push(valueOfToken(token));
      } while (token % 3 === PLACE.inList);
      const value = token % 3 === PLACE.alone ? items[0] : items;
      const record = required(values[round]) as Record<string, unknown>;
      if (key === WHOLE) values[round] = value;
      else record[key] = value;
    }
  }
  return values;
}

function required<T>(value: T | undefined): T {
  if (value === undefined) throw new RangeError("A table refers to what it does not hold.");
  return value;
}
