import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { decodeReplay } from "../../shared/replay/file.ts";
import { folder, run } from "./venue.ts";

/** Saves a match's replay as `replays/ID.ringside`, has `ringside replay verify` pass it, and gives what it holds. */
export async function verifiedReplay(server, id) {
  const [bytes, file] = [await server.get(`matches/${id}/replay`), join(folder, "replays", `${id}.ringside`)];
  mkdirSync(join(folder, "replays"), { recursive: true });
  writeFileSync(file, bytes);
  await run([process.execPath, server.bin, "replay", "verify", file]);
  return decodeReplay(bytes);
}
