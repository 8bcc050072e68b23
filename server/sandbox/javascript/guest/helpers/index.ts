// What a counted bot gets for "ringside".
export * as maze from "../../../../../client/sdk/maze/index.ts";
export * as royale from "../../../../../client/sdk/royale/index.ts";
export * as zombies from "./zombies/index.ts";
