export { type ConnectOptions, connect } from "./connect.ts";
export * from "./helpers.ts";
