// Splits a hand-made maze into rows of cells, however they are set apart.

/** One cell as it was written, and where an editor shows it. */
export type Token = { sign: string; line: number; column: number };

const BLANK = " ";

export const isWritten = ({ sign }: Token) => sign !== BLANK;

export function tokenise(text: string): Token[][] {
  const lines = text.replace(/^\uFEFF/, "").split(/\r\n?|\n/);
  return rowsOf(text, lines).filter((row) => row.some(isWritten));
}

function rowsOf(text: string, lines: string[]): Token[][] {
  if (/^\s*[[{]/.test(text)) return bracketedRows(lines);
  if (lines.some((line) => /[,;]|\S\t+\S/.test(line))) return lines.map(fields);
  if (/^\s*\d\.0+(e\+0+)?\s/i.test(text)) return lines.map(words);
  const rows = lines.map((line, index) => characters(line, index));
  // Among digits a space is never floor. In a drawing it is, unless every second column is blank.
  if (!/[^\d\sSsMm@]/.test(text)) return rows.map((row) => row.filter(isWritten));
  const parities = new Set(rows.flatMap((row) => row.filter(isWritten).map(({ column }) => column % 2)));
  return rows.map((row) => row.filter(({ column }) => parities.has(column % 2)));
}

/** A list of rows, as JSON or a program's source has it: each row is a list of cells or a string. */
function bracketedRows(lines: string[]): Token[][] {
  const rows: Token[][] = [[]];
  lines.forEach((text, index) => {
    for (const { 0: word, index: at } of text.matchAll(/["'][^"',]{2,}["'](?=\s*(?:[,\]}]|$))|[\]}]|[^\s[\]{},"']+/g)) {
      if (/^["']/.test(word)) rows.push(characters(word.slice(1, -1), index, at + 1), []);
      else if (word === "]" || word === "}") rows.push([]);
      else rows.at(-1)!.push({ sign: word, line: index + 1, column: at + 1 });
    }
  });
  return rows;
}

const characters = (text: string, index: number, offset = 0): Token[] =>
  [...text].map((sign, at) => ({ sign: sign.trim() || BLANK, line: index + 1, column: offset + at + 1 }));

const words = (text: string, index: number): Token[] =>
  [...text.matchAll(/\S+/g)].map(({ 0: sign, index: at }) => ({ sign, line: index + 1, column: at + 1 }));

const fields = (text: string, index: number): Token[] =>
  [...text.matchAll(/(?<=^|[,;\t])[^,;\t]*/g)].map(({ 0: field, index: at }) => ({
    sign: field.trim().replace(/^"(.*)"$/, (_, inner) => inner.trim()) || BLANK,
    line: index + 1,
    column: at + Math.max(0, field.search(/\S/)) + 1,
  }));
