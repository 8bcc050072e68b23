// Each of these may first wait for a check, of a join code or of a bot, and then makes its one `commit`.
export * from "./challenges.ts";
export * from "./sign-up.ts";
export * from "./start-grading.ts";
export * from "./submissions.ts";
