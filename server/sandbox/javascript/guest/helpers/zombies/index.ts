// The SDK's classes as the first release had them. Stored bots count the steps that these take, so their code must stay
// as it is, while `client/sdk/zombies` is free to get faster. One suite tests both.
export * from "../../../../../../client/sdk/zombies/basics.ts";
export { Army, perRobot } from "./army.ts";
export { Terrain } from "./terrain.ts";
