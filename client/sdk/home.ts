import { homedir } from "node:os";
import { join } from "node:path";

/** A path in the folder where Ringside keeps what belongs to this user. */
export const homePath = (...parts: string[]) =>
  join(process.env.RINGSIDE_HOME || join(homedir(), ".ringside"), ...parts);
