import { Refusal } from "../../../shared/errors.ts";
import { inMegabytes, MB } from "../../../shared/sizes.ts";
import type { HashedFile } from "../../hashing.ts";

/** The most versions that an entrant may submit for a game. */
export const VERSION_LIMIT = 500;

/** A version that adds no more than this is taken past the quota too, so that a bot's code can always be mended. */
const SMALL_KB = 256;

/** `kept` has the size of each file in the entrant's versions, by its hash. Throws a `Refusal` if these do not fit. */
export function checkStorageQuota(
  kept: ReadonlyMap<string, number>,
  files: readonly HashedFile[],
  quotaMb: number,
): void {
  const fresh = new Map(files.filter(({ hash }) => !kept.has(hash)).map(({ hash, bytes }) => [hash, bytes.length]));
  const [used, added] = [totalOf(kept), totalOf(fresh)];
  if (added <= SMALL_KB * 1024 || used + added <= quotaMb * MB) return;
  throw new Refusal(
    "too-many",
    `Your versions take ${inMegabytes(used)} of your quota of ${quotaMb} MB, and this one would add ${inMegabytes(added)}. ` +
      `Keep its new and changed files within ${SMALL_KB} KB, or ask the organiser to raise the quota.`,
  );
}

const totalOf = (sizes: ReadonlyMap<string, number>) => [...sizes.values()].reduce((sum, size) => sum + size, 0);
