import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, concatBytes } from "@noble/hashes/utils.js";
import { Gunzip, Gzip, strFromU8, strToU8 } from "fflate";
import { z } from "zod";
import { InputError } from "../errors.ts";
import { type JournalEntry, receiptSchema } from "../match/journal.ts";
import { type MatchResult, resultSchema } from "../match/result.ts";
import { type MatchSpec, specSchema } from "../match/spec.ts";
import { MB } from "../sizes.ts";
import { atOnce, type Steps } from "../steps.ts";
import { packTable, tableSchema, unpackTable } from "./table.ts";

// A replay file is gzipped JSON Lines: the header, the digests, each seat's actions and receipts as two tables, and
// the SHA-256 of all those lines. Files are kept for good, so any change to this takes a new VERSION.

export type Replay = { spec: MatchSpec; journal: JournalEntry[]; result: MatchResult };

export const REPLAY_EXTENSION = ".ringside";
/** The most bytes of a replay, packed or unpacked. */
export const REPLAY_LIMIT = 128 * MB;
const VALUE_LIMIT = 25_000_000;

const FORMAT = "ringside-replay";
const VERSION = 1;
const OPENING = new RegExp(`^\\{\\s*"format":\\s*"${FORMAT}",\\s*"version":\\s*(\\d+)`);
const CHUNK_BYTES = 8192;
const NEWLINE = 0x0a;

const headerSchema = z.object({ spec: specSchema, result: resultSchema });

export const encodeReplay = (replay: Replay) => atOnce(encodeReplayInSteps(replay));

export function* encodeReplayInSteps({ spec, journal, result }: Replay): Steps<Uint8Array> {
  const packed: Uint8Array[] = [];
  const gzip = new Gzip({ level: 6, mem: 8, mtime: 0 }, (chunk) => packed.push(chunk));
  const hash = sha256.create();
  function* write(line: unknown): Steps<void> {
    for (const chunk of chunksOf(strToU8(`${JSON.stringify(line)}\n`))) {
      hash.update(chunk);
      gzip.push(chunk);
      yield;
    }
  }

  yield* write({ format: FORMAT, version: VERSION, spec, result });
  yield* write(journal.map(({ digest }) => digest));
  for (const seat of spec.players.keys()) {
    yield* write(yield* packTable(journal.map(({ actions }) => actions[seat])));
    yield* write(yield* packTable(journal.map(({ receipts }) => receipts[seat])));
  }
  gzip.push(strToU8(`${JSON.stringify({ sha256: bytesToHex(hash.digest()) })}\n`), true);
  return concatBytes(...packed);
}

/** Throws an `InputError` with the cause. It checks the file, not the play: `resimulate` does that. */
export function decodeReplay(bytes: Uint8Array): Replay {
  const { replay, intact } = inspectReplay(bytes);
  if (!intact) throw edited();
  return replay;
}

/** Also reads a file that does not match its checksum, so that the round that was changed can be named. */
export function inspectReplay(bytes: Uint8Array): { replay: Replay; intact: boolean } {
  const text = unpack(bytes);
  checkOpening(text);
  const body = text.subarray(0, text.lastIndexOf(NEWLINE, -2) + 1);
  const intact = strFromU8(text.subarray(body.length)).includes(bytesToHex(sha256(body)));
  try {
    return { replay: parseLines(body), intact };
  } catch (error) {
    if (error instanceof InputError) throw error;
    throw intact ? new InputError("The replay is damaged: its contents are not those of a match.") : edited();
  }
}

function* chunksOf(bytes: Uint8Array): Generator<Uint8Array> {
  for (let at = 0; at < bytes.length; at += CHUNK_BYTES) yield bytes.subarray(at, at + CHUNK_BYTES);
}

export const edited = () => new InputError("The replay was edited or damaged: it does not match its checksum.");
export const tooLarge = () =>
  new InputError(`The replay is too large: it unpacks to more than ${REPLAY_LIMIT / MB} MB.`);
const cutShort = () => new InputError("The replay is cut short or damaged: copy or download it again.");
const notAReplay = () => new InputError("This file is not a Ringside replay.");

function unpack(bytes: Uint8Array): Uint8Array {
  if (bytes.length === 0) throw new InputError("The replay is cut short: the file is empty.");
  if (bytes[0] !== 0x1f) throw notAReplay();
  const chunks: Uint8Array[] = [];
  let size = 0;
  const gunzip = new Gunzip((chunk) => {
    size += chunk.length;
    if (size > REPLAY_LIMIT) throw tooLarge();
    chunks.push(chunk);
  });
  try {
    // In pieces, so that a file that unpacks past the limit is stopped there.
    for (const chunk of chunksOf(bytes)) gunzip.push(chunk);
    gunzip.push(new Uint8Array(), true);
  } catch (error) {
    throw error instanceof InputError ? error : cutShort();
  }
  // A gzip file ends with its unpacked size.
  const stated = bytes.subarray(-4).reduceRight((sum, byte) => sum * 256 + byte, 0);
  if (size === 0 || stated !== size) throw cutShort();
  return concatBytes(...chunks);
}

function checkOpening(text: Uint8Array): void {
  const version = OPENING.exec(strFromU8(text.subarray(0, 100)))?.[1];
  if (version === undefined) throw notAReplay();
  if (Number(version) > VERSION) {
    throw new InputError(`The replay is of format ${version}, newer than this Ringside reads (${VERSION}): upgrade.`);
  }
}

function parseLines(body: Uint8Array): Replay {
  let end = -1;
  function nextLine<T>(schema: z.ZodType<T>): T {
    const start = end + 1;
    end = body.indexOf(NEWLINE, start);
    return schema.parse(JSON.parse(end < 0 ? "" : strFromU8(body.subarray(start, end))));
  }
  const { spec, result } = nextLine(headerSchema);
  const digests = nextLine(z.array(z.string()));
  let budget = VALUE_LIMIT;
  const spend = (values: number) => {
    budget -= values;
    if (budget < 0) throw tooLarge();
  };
  const nextTable = () => unpackTable(nextLine(tableSchema), digests.length, spend);
  const seats = spec.players.map(() => ({ actions: nextTable(), receipts: z.array(receiptSchema).parse(nextTable()) }));
  const journal = digests.map((digest, round) => ({
    round,
    actions: seats.map(({ actions }) => actions[round]),
    receipts: seats.map(({ receipts }) => receipts[round]!),
    digest,
  }));
  return { spec, journal, result };
}
