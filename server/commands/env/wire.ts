// What passes between this command and ringside_env.py. It is private to the two, and `env/process.py` is its other end.

/** Goes up with any change to the requests, the replies or the arrays. */
export const WIRE_VERSION = 2;

export type Settings = {
  game: string;
  plugin: string[];
  map: string | null;
  options: Record<string, unknown>;
  /** How many seats Python plays. `null`: those of the game's usual number that the opponents leave. */
  agents: number | null;
  /** BOT arguments. `null`: the weakest house bot, in the rest of the game's usual seats. */
  opponents: string[] | null;
  /** The first of Python's seats. */
  seat: number | "random";
  reward: "score" | "outcome";
  sandbox: boolean;
  deadlineMs: number | null;
  withView: boolean;
};

/** For one environment: the seed of a new episode, its agents' actions, or `null` to leave it as it is. */
export type Order = string | unknown[] | null;

/** Each is one line of JSON. */
export type Request = { version: number; open: Settings } | { play: Order[] } | { save: string; index: number };

export type Reply = { json: object; bytes?: Uint8Array };

const MARK = "RING";

/** A reply starts with a mark, by which Python tells it from stray output, and the lengths of its JSON and its bytes. */
export function headOf({ json, bytes }: Reply): Buffer {
  const text = Buffer.from(JSON.stringify(json));
  const lengths = Buffer.alloc(8);
  lengths.writeUInt32LE(text.length, 0);
  lengths.writeUInt32LE(bytes?.length ?? 0, 4);
  return Buffer.concat([Buffer.from(MARK), lengths, text]);
}
