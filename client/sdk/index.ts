export * from "./helpers.ts";
