import type { Cell } from "./board.ts";

/**
 * Something to tell whoever is drawing a map, and where. For a `fault` the game refuses the map, a `warning` is given
 * wherever the map is chosen, and a `note` is for the editor alone. The cause is a sentence without its capital and stop.
 */
export type Finding = { level: "fault" | "warning" | "note"; cause: string; cells: Cell[] };

export const faultIn = (findings: Finding[]) => findings.find(({ level }) => level === "fault");
