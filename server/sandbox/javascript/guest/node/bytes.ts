import { host } from "./host.ts";

export function checkEncoding(name: string): string {
  if (/^(utf-?8|utf-?16le|latin1|binary|ascii|base64|hex)$/i.test(name)) return name;
  throw new TypeError(`Unknown encoding: ${name}`);
}

/** A regular expression would take steps for the whole length. */
export const withoutBom = (text: string) => (text.startsWith("\uFEFF") ? text.slice(1) : text);

function decode({ buffer, byteOffset, byteLength }: ArrayBufferView, encoding: string): string {
  const exact = byteLength === buffer.byteLength ? buffer : buffer.slice(byteOffset, byteOffset + byteLength);
  return host.decode(exact, checkEncoding(encoding));
}

/** What `readFileSync` gives: Node's `Buffer`, as far as reading goes. */
export class Buffer extends Uint8Array {
  override toString(encoding = "utf8", from?: number, to?: number): string {
    return decode(this.subarray(from, to), encoding);
  }

  override slice(from?: number, to?: number) {
    return this.subarray(from, to);
  }
}

const NUMBERS = { Float: "Float32", Double: "Float64" } as Record<string, string>;

for (const name of "Int8 UInt8 Int16 UInt16 Int32 UInt32 BigInt64 BigUInt64 Float Double".split(" ")) {
  const getter = `get${NUMBERS[name] ?? name.replace("UI", "Ui")}` as "getInt16";
  for (const order of name.endsWith("8") ? [""] : ["LE", "BE"]) {
    function read(this: Buffer, at = 0) {
      return new DataView(this.buffer, this.byteOffset, this.length)[getter](at, order === "LE");
    }
    for (const spelling of [name, name.replace("UI", "Ui")]) {
      Object.defineProperty(Buffer.prototype, `read${spelling}${order}`, { value: read, configurable: true });
    }
  }
}

export class TextDecoder {
  readonly encoding: string;

  constructor(encoding = "utf-8") {
    this.encoding = checkEncoding(encoding);
  }

  decode(bytes: ArrayBuffer | ArrayBufferView = new Uint8Array()): string {
    return withoutBom(decode(ArrayBuffer.isView(bytes) ? bytes : new Uint8Array(bytes), this.encoding));
  }
}
