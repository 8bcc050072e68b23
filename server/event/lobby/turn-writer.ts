import { games } from "../../../shared/games/index.ts";
import type { Start, Turn } from "../../../shared/protocol/bot.ts";

type Field = { name: string; value: unknown; json: string };

/**
 * Writes one seat's turns as `JSON.stringify` would. A built-in game never changes a view once it is given, so a field
 * that holds the very same value as last time, such as a board, is not written again. A plug-in's promise is not relied on.
 */
export class TurnWriter {
  #fields: Field[] = [];
  #isBuiltIn = false;

  start({ game }: Pick<Start, "game">): void {
    this.#isBuiltIn = Object.hasOwn(games, game);
  }

  write({ id, round, deadlineMs, bankMs, view }: Turn): string {
    const head = `"type":"turn","id":${id},"round":${round},"deadlineMs":${deadlineMs},"bankMs":${bankMs}`;
    return `{${head},"view":${this.#isBuiltIn && isPlain(view) ? this.#writeFields(view) : JSON.stringify(view)}}`;
  }

  #writeFields(view: Record<string, unknown>): string {
    const fields: Field[] = [];
    let json = "";
    for (const name in view) {
      const [value, last] = [view[name], this.#fields[fields.length]];
      const field = last?.name === name && last.value === value ? last : fieldOf(name, value);
      fields.push(field);
      json += json && field.json ? `,${field.json}` : field.json;
    }
    this.#fields = fields;
    return `{${json}}`;
  }
}

const isPlain = (value: unknown): value is Record<string, unknown> => value?.constructor === Object;

function fieldOf(name: string, value: unknown): Field {
  const json = JSON.stringify(value);
  return { name, value, json: json === undefined ? "" : `${JSON.stringify(name)}:${json}` };
}
