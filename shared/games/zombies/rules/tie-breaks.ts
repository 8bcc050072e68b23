/** What decides a match whose rounds run out. */
export const TIE_BREAKS = ["archon-count", "archon-health", "net-worth", "archon-id"] as const;
export type TieBreak = (typeof TIE_BREAKS)[number];
