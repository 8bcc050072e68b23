// Each answers with what its caller may know, and saves nothing.
export * from "./backup.ts";
export * from "./challenges.ts";
export * from "./cross-table.ts";
export * from "./entrants.ts";
export * from "./event.ts";
export * from "./gradings.ts";
export * from "./hand-ins.ts";
export * from "./links.ts";
export * from "./maps.ts";
export * from "./matches.ts";
export * from "./picks.ts";
export * from "./playhead.ts";
export * from "./results.ts";
export * from "./roster.ts";
export * from "./rulings.ts";
export * from "./tournaments.ts";
export * from "./upcoming.ts";
