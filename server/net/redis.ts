import { once } from "node:events";
import { Redis } from "ioredis";
import { InputError, messageOf } from "../../shared/errors.ts";

/** Shorter than the cluster's patience with a worker, so that a silent Redis is not taken for silent workers. */
const PATIENCE_MS = 4000;
const RETRY_MS = 500;

const CAUSES: [RegExp, string][] = [
  [/ECONNREFUSED/, "nothing listens there"],
  [/ENOTFOUND|EAI_AGAIN/, "no such host"],
  [/WRONGPASS/, "the password is wrong"],
  [/NOAUTH/, "it needs a password, as in redis://:PASSWORD@HOST"],
  [/ABORT_ERR|ETIMEDOUT|timeout/, "no answer"],
  [/unknown command/, "it has no streams, which came with Redis 5"],
  [/Protocol error/, "what answers there is not Redis"],
];

/** No message quotes the URL, which may hold a password. */
function parse(text: string): URL {
  const withScheme = text.includes("://") ? text.trim() : `redis://${text.trim()}`;
  const url = URL.canParse(withScheme) ? new URL(withScheme) : undefined;
  if (url?.host && /^rediss?:(\/\d*)?$/.test(url.protocol + url.pathname + url.search + url.hash)) {
    if (!/%(?![\da-f]{2})/i.test(url.href)) return url;
  }
  throw new InputError(
    "--redis takes redis://[:PASSWORD@]HOST[:PORT][/DATABASE], with any # / ? or % in the password percent-encoded.",
  );
}

/** Once it is open, it reconnects by itself. While Redis is away, commands wait for it, as Colyseus expects. */
export async function openRedis(text: string): Promise<Redis> {
  const url = parse(text);
  const options = { maxRetriesPerRequest: null, socketTimeout: PATIENCE_MS, retryStrategy: () => RETRY_MS };
  const redis = new Redis(url.href, options).on("error", () => {});
  try {
    await once(redis, "ready", { signal: AbortSignal.timeout(PATIENCE_MS) });
    await redis.xlen("ringside:probe");
    return redis;
  } catch (error) {
    redis.disconnect();
    const { code, message } = error as NodeJS.ErrnoException;
    const cause = CAUSES.find(([pattern]) => pattern.test(`${code} ${message}`))?.[1] ?? messageOf(error);
    throw new InputError(`Cannot use Redis at ${url.host}: ${cause.replace(/\.$/, "")}.`);
  }
}
