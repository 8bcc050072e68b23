// The numbers, names and lists of WebAssembly's binary format, which DWARF shares.

export class Reader {
  readonly bytes: Uint8Array;
  at: number;

  constructor(bytes: Uint8Array, at = 0) {
    this.bytes = bytes;
    this.at = at;
  }

  get isDone(): boolean {
    return this.at >= this.bytes.length;
  }

  peek(): number {
    if (this.isDone) throw new RangeError("The bytes end too soon.");
    return this.bytes[this.at]!;
  }

  byte(): number {
    const byte = this.peek();
    this.at++;
    return byte;
  }

  take(length: number): Uint8Array {
    if (this.at + length > this.bytes.length) throw new RangeError("The bytes end too soon.");
    this.at += length;
    return this.bytes.subarray(this.at - length, this.at);
  }

  /** LEB128. Past 2^53 it is not exact. */
  unsigned(): number {
    let value = 0;
    for (let scale = 1; ; scale *= 128) {
      const byte = this.byte();
      value += (byte & 127) * scale;
      if (byte < 128) return value;
    }
  }

  signed(): number {
    const from = this.at;
    const value = this.unsigned();
    return this.bytes[this.at - 1]! & 64 ? value - 128 ** (this.at - from) : value;
  }

  /** Bytes that follow their length. */
  sized(): Uint8Array {
    return this.take(this.unsigned());
  }

  name(): string {
    return new TextDecoder().decode(this.sized());
  }

  list<T>(readItem: (reader: Reader) => T): T[] {
    const items: T[] = [];
    for (let left = this.unsigned(); left > 0; left--) items.push(readItem(this));
    return items;
  }
}

export class Writer {
  #buffer = new Uint8Array(256);
  length = 0;

  get bytes(): Uint8Array {
    return this.#buffer.subarray(0, this.length);
  }

  add(bytes: ArrayLike<number>, from = 0, to = bytes.length): this {
    if (this.length + to - from > this.#buffer.length) {
      const larger = new Uint8Array(2 * (this.length + to - from));
      larger.set(this.#buffer);
      this.#buffer = larger;
    }
    // Most pieces are a few bytes, for which a loop is quicker than `set`.
    for (let at = from; at < to; at++) this.#buffer[this.length++] = bytes[at]!;
    return this;
  }

  sized(bytes: ArrayLike<number>): this {
    return this.add(unsigned(bytes.length)).add(bytes);
  }
}

export function unsigned(value: number): number[] {
  return value < 128 ? [value] : [(value % 128) + 128, ...unsigned(Math.floor(value / 128))];
}

/** A signed number that is not negative. */
export function positive(value: number): number[] {
  return value < 64 ? [value] : [(value % 128) + 128, ...positive(Math.floor(value / 128))];
}

export const nameOf = (text: string) => [...new Writer().sized(new TextEncoder().encode(text)).bytes];
