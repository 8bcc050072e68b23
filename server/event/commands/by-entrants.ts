// Each of these first waits for a check, of a join code or of a bot, and then makes its one `commit`.
export { startGrading } from "./gradings.ts";
export * from "./sign-up.ts";
export * from "./submissions.ts";
