import { parseXml, XmlElement, XmlError } from "@rgrove/parse-xml";
import { InputError } from "../../../errors.ts";
import { quote } from "../../../input.ts";

/** An element of an XML file, whose complaints name its line. */
export class XmlReader {
  readonly #element: XmlElement;
  readonly #source: string;

  /** The parser knows XML's five entities and refuses any other, so none can expand. */
  static parse(text: string): XmlReader {
    const source = text.replace(/^\uFEFF/, "");
    if (source.trim() === "") throw new InputError("the file is empty.");
    try {
      return new XmlReader(parseXml(source, { includeOffsets: true }).root!, source);
    } catch (error) {
      if (error instanceof RangeError) throw new InputError("The elements are nested too deeply for a map.");
      if (!(error instanceof XmlError)) throw error;
      const cause = error.message.split(" (line ")[0]!.slice(0, 100);
      const isCutShort =
        /^\s*</.test(source) && !/<\/object-stream\s*>/.test(source) && /Unclosed|Missing end|expected/.test(cause);
      const line = isCutShort ? source.trimEnd().split("\n").length : error.line;
      throw new InputError(
        `line ${line}: ${isCutShort ? "the file is cut short" : "this is not valid XML"} (${cause}).`,
      );
    }
  }

  private constructor(element: XmlElement, source: string) {
    this.#element = element;
    this.#source = source;
  }

  get name(): string {
    return this.#element.name;
  }

  get text(): string {
    return this.#element.text;
  }

  get line(): number {
    return this.#source.slice(0, this.#element.start).split("\n").length;
  }

  fail(cause: string): never {
    throw new InputError(`line ${this.line}: ${cause}.`);
  }

  /** All child elements. One with another name is refused, since skipping a misspelt one would change the map. */
  children(...names: string[]): XmlReader[] {
    const elements = this.#element.children.filter((node) => node instanceof XmlElement);
    return elements.map((element) => {
      const child = new XmlReader(element, this.#source);
      if (!names.includes(child.name)) {
        child.fail(`<${this.name}> holds ${names.map((name) => `<${name}>`).join(", ")}, not ${quote(child.name)}`);
      }
      return child;
    });
  }

  /** The children with these names, each of which may be there once. */
  sections<const Names extends string[]>(...names: Names): { [Index in keyof Names]: XmlReader | undefined } {
    const children = this.children(...names);
    return names.map((name) => {
      const [first, second] = children.filter((child) => child.name === name);
      second?.fail(`this is a second <${name}>`);
      return first;
    }) as { [Index in keyof Names]: XmlReader | undefined };
  }

  integer(attribute: string, min: number, max: number): number {
    const text = this.attribute(attribute);
    if (/^[+-]?\d+$/.test(text) && +text >= min && +text <= max) return Number(text) || 0;
    return this.fail(`${attribute} is ${quote(text)}, but must be a whole number from ${min} to ${max}`);
  }

  choice<Value>(attribute: string, choices: Record<string, Value>, absent?: string): Value {
    const text = this.attribute(attribute, absent);
    const names = Object.keys(choices);
    const name = names.find((name) => name.toLowerCase() === text.toLowerCase());
    return name
      ? choices[name]!
      : this.fail(`${attribute} ${quote(text)} is unknown; it must be one of ${names.join(", ")}`);
  }

  attribute(name: string, absent?: string): string {
    return this.#element.attributes[name]?.trim() ?? absent ?? this.fail(`<${this.name}> has no ${name}`);
  }
}
