// Each of these first waits for a check, of a code or of source, and then makes its one `commit`.
export * from "./sign-up.ts";
export * from "./submissions.ts";
