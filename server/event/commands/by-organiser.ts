// The director runs each of these inside one transaction.
export * from "./entrants.ts";
export * from "./event.ts";
export * from "./extensions.ts";
export * from "./gradings.ts";
export * from "./maps.ts";
export * from "./matches.ts";
export * from "./pickers.ts";
export * from "./roster.ts";
export * from "./rulings.ts";
export * from "./tournaments.ts";
export * from "./upcoming.ts";
