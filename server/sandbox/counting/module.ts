import { Reader, unsigned, Writer } from "./binary.ts";
import { checkValues, type Limits, NEWER_REFERENCES, readLimits, readValueType, refuse } from "./features.ts";

/** In the order that a module has them. */
const SECTIONS = {
  type: 1,
  import: 2,
  function: 3,
  table: 4,
  memory: 5,
  tag: 13,
  global: 6,
  export: 7,
  start: 8,
  element: 9,
  dataCount: 12,
  code: 10,
  data: 11,
};

export const KIND = { function: 0, table: 1, memory: 2, global: 3, tag: 4 };

const HEADER = [0, 0x61, 0x73, 0x6d, 1, 0, 0, 0];

type SectionName = keyof typeof SECTIONS;
export type Signature = { params: number[]; results: number[] };
export type Table = Limits & { type: number };

/** A valid module, in sections that can be read and replaced. Of its custom sections, it writes only the names. */
export class ModuleParts {
  readonly sections = new Map<SectionName, Uint8Array>();
  readonly custom = new Map<string, Uint8Array>();

  constructor(bytes: Uint8Array) {
    const names = new Map(Object.entries(SECTIONS).map(([name, id]) => [id, name as SectionName]));
    for (const reader = new Reader(bytes, HEADER.length); !reader.isDone; ) {
      const name = names.get(reader.byte());
      const contents = new Reader(reader.sized());
      if (name) this.sections.set(name, contents.bytes);
      else this.custom.set(contents.name(), contents.bytes.subarray(contents.at));
    }
  }

  /** Where a section's contents begin, in the bytes that this was made from. */
  offsetOf(name: SectionName, bytes: Uint8Array): number {
    return this.sections.get(name)!.byteOffset - bytes.byteOffset;
  }

  count(name: SectionName): number {
    return this.#reader(name).unsigned();
  }

  read<T>(name: SectionName, readItem: (reader: Reader) => T): T[] {
    return this.#reader(name).list(readItem);
  }

  replace(name: SectionName, items: readonly ArrayLike<number>[]): void {
    this.sections.delete(name);
    this.append(name, items);
  }

  /** What is added at the end moves no index. */
  append(name: SectionName, items: readonly ArrayLike<number>[]): void {
    const reader = this.#reader(name);
    const writer = new Writer().add(unsigned(reader.unsigned() + items.length)).add(reader.bytes, reader.at);
    for (const item of items) writer.add(item);
    this.sections.set(name, writer.bytes);
  }

  toBytes(): Uint8Array {
    const writer = new Writer().add(HEADER);
    for (const [name, id] of Object.entries(SECTIONS)) {
      const contents = this.sections.get(name as SectionName);
      if (contents) writer.add([id]).sized(contents);
    }
    const names = this.custom.get("name");
    if (names) writer.add([0]).sized(new Writer().sized(new TextEncoder().encode("name")).add(names).bytes);
    return writer.bytes.slice();
  }

  #reader(name: SectionName): Reader {
    return new Reader(this.sections.get(name) ?? Uint8Array.of(0));
  }
}

/** What the indexes in a module's code stand for. Imports come first in each list. */
export type Indexes = {
  types: Signature[];
  functions: Signature[];
  tags: Signature[];
  tables: Table[];
  memories: Limits[];
  globals: number;
};

export function indexesOf(module: ModuleParts): Indexes {
  const types = module.read("type", readSignature);
  const indexes: Indexes = { types, functions: [], tags: [], tables: [], memories: [], globals: 0 };
  const readers = {
    [KIND.function]: (reader: Reader) => indexes.functions.push(types[reader.unsigned()]!),
    [KIND.table]: (reader: Reader) => indexes.tables.push(readTable(reader)),
    [KIND.memory]: (reader: Reader) => indexes.memories.push(readLimits(reader)),
    [KIND.global]: (reader: Reader) => [readValueType(reader), reader.byte(), indexes.globals++],
    [KIND.tag]: (reader: Reader) => [reader.byte(), indexes.tags.push(types[reader.unsigned()]!)],
  };
  module.read("import", (reader) => [reader.sized(), reader.sized(), readers[reader.byte()]!(reader)]);
  for (const name of ["function", "table", "memory", "tag"] as const) module.read<unknown>(name, readers[KIND[name]]!);
  indexes.globals += module.count("global");
  for (const { params } of indexes.tags) checkValues(params);
  if (indexes.memories.length > 1) refuse("more than one memory");
  return indexes;
}

export const readTable = (reader: Reader): Table => ({ type: readValueType(reader), ...readLimits(reader) });

function readSignature(reader: Reader): Signature {
  if (reader.byte() !== 0x60) refuse(NEWER_REFERENCES);
  const signature = { params: reader.list(readValueType), results: reader.list(readValueType) };
  checkValues(signature.results);
  return signature;
}
