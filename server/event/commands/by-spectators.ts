// The director runs each of these inside one transaction, and tells no page.
export * from "./picks.ts";
export * from "./playhead.ts";
