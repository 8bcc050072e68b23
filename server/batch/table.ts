type Cell = string | number;

/** Columns of text, in which those that hold numbers are set to the right. */
export function formatTable(rows: Cell[][]): string {
  const texts = rows.map((row) => row.map((cell) => (typeof cell === "number" ? String(+cell.toFixed(2)) : cell)));
  const columns = rows[0]!.map((_, column) => ({
    width: Math.max(...texts.map((row) => row[column]!.length)),
    pad: typeof rows.at(-1)![column] === "number" ? ("padStart" as const) : ("padEnd" as const),
  }));
  const line = (row: string[]) => columns.map(({ width, pad }, column) => row[column]![pad](width)).join("  ");
  return texts.map((row) => line(row).trimEnd()).join("\n");
}
