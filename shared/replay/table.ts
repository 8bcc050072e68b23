import { z } from "zod";
import type { Steps } from "../steps.ts";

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
type PackedTable = {
  templates: { value: unknown; columns: number[][] }[];
  tracks: [key: string, track: number[]][];
};

/** Leaves the numbers, of which there are millions, to be checked as they are used. */
export const tableSchema = z.object({
  templates: z.array(z.object({ value: z.unknown(), columns: z.array(z.custom<number[]>(Array.isArray)) })),
  tracks: z.array(z.tuple([z.literal(WHOLE).or(z.string().regex(NUMBER_KEY)), z.custom<number[]>(Array.isArray)])),
});

const isObject = (value: unknown): value is object => typeof value === "object" && value !== null;

function membersOf(value: unknown): [string, unknown][] {
  const keyed = isObject(value) && !Array.isArray(value) && Object.keys(value).every((key) => NUMBER_KEY.test(key));
  return keyed ? Object.entries(value) : [[WHOLE, value]];
}

export function* packTable(values: readonly unknown[]): Steps<PackedTable> {
  const byKey = new Map<string, { round: number; value: unknown }[]>();
  for (const [round, whole] of values.entries()) {
    for (const [key, value] of membersOf(whole)) {
      if (!byKey.has(key)) byKey.set(key, []);
      byKey.get(key)!.push({ round, value });
    }
    yield;
  }

  const table: PackedTable = { templates: [], tracks: [] };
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

type Spend = (values: number) => void;

/** Throws where the table contradicts itself. `spend` is told of every value, since a few tokens can ask for many. */
export function unpackTable({ templates, tracks }: PackedTable, rounds: number, spend: Spend): unknown[] {
  const stamps = templates.map((template) => stampOf(template, spend));
  spend(rounds);
  const values = Array.from({ length: rounds }, (): unknown => ({}));
  for (const [key, track] of tracks) {
    let at = 0;
    const next = () => required(track[at++], (value) => Number.isInteger(value) && value >= 0);
    for (let round = 0; at < track.length; ) {
      round += next();
      const items: unknown[] = [];
      let token: number;
      do {
        token = next();
        items.push(stamps[Math.floor(token / 3)]!());
      } while (token % 3 === PLACE.inList);
      // A list that was pushed to keeps room to grow, which its copy does not.
      const value = token % 3 === PLACE.alone ? items[0] : items.slice();
      const record = required(values[round], isObject) as Record<string, unknown>;
      if (key === WHOLE) values[round] = value;
      else record[key] = value;
    }
  }
  return values;
}

/** Gives a template's next value at each call. A template with no numbers gives the very same value each time. */
function stampOf({ value, columns }: PackedTable["templates"][number], spend: Spend): () => unknown {
  let size = 0;
  let holes = 0;
  let row = -1;
  function compile(part: unknown): () => unknown {
    size++;
    if (typeof part === "number") {
      const column = columns[holes++];
      return () => required(column?.[row], Number.isFinite);
    }
    const holesBefore = holes;
    const members = isObject(part) ? Object.entries(part).map(([key, inner]) => ({ key, make: compile(inner) })) : [];
    if (holes === holesBefore) return constant(part);
    if (Array.isArray(part)) return () => members.map(({ make }) => make());
    return () => {
      const copy: Record<string, unknown> = { ...(part as object) };
      for (const { key, make } of members) copy[key] = make();
      return copy;
    };
  }
  const make = compile(value);
  return () => {
    spend(size);
    row++;
    return make();
  };
}

/** Made out here, as a closure in `compile` would keep one more for each member alive. */
const constant = (part: unknown) => () => part;

function required<T>(value: T | undefined, isSound: (value: T) => boolean): T {
  if (value === undefined || !isSound(value)) throw new RangeError("A table refers to what it does not hold.");
  return value;
}
