import widthOf from "string-width";

type Cell = string | number;

/** Columns of text, in which those that hold numbers are set to the right. */
export function formatTable(rows: Cell[][]): string {
  const texts = rows.map((row) => row.map((cell) => (typeof cell === "number" ? String(+cell.toFixed(2)) : cell)));
  const columns = rows[0]!.map((_, column) => ({
    width: Math.max(...texts.map((row) => widthOf(row[column]!))),
    isNumber: typeof rows.at(-1)![column] === "number",
  }));
  function padded(text: string, column: number): string {
    const { width, isNumber } = columns[column]!;
    const gap = " ".repeat(width - widthOf(text));
    return isNumber ? gap + text : text + gap;
  }
  return texts.map((row) => row.map(padded).join("  ").trimEnd()).join("\n");
}
