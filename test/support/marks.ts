import Papa from "papaparse";

/** A sheet's rows, each by its headings. */
export const rowsOf = (csv) => Papa.parse(`${csv}`.trim(), { header: true }).data;

/** Bots for `maze` that a grading must mark. */
export const IDLE = "export default { act: () => null };";
export const THROWS = 'export default { act() { throw new Error("boom"); } };';
