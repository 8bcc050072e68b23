import { once } from "node:events";
import { Redis } from "ioredis";
import { InputError, messageOf } from "../../shared/errors.ts";
import type { ServerNotice } from "./protocol.ts";

const PATIENCE_MS = 5000;
const RETRY_MS = 500;

const NOTICE_KEY = "ringside:director";
const NOTICE_SECONDS = 5;
const REPOST_MS = 1000;

const CAUSES: [RegExp, string][] = [
  [/ECONNREFUSED/, "nothing listens there"],
  [/ENOTFOUND|EAI_AGAIN/, "no such host"],
  [/WRONGPASS/, "the password is wrong"],
  [/NOAUTH/, "it needs a password, as in redis://:PASSWORD@HOST"],
  [/ABORT_ERR|ETIMEDOUT|timed out/, "no answer"],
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

/** Once it is open, it reconnects by itself. While Redis is away, commands fail at once. */
export async function openRedis(text: string): Promise<Redis> {
  const url = parse(text);
  const redis = new Redis(url.href, {
    enableOfflineQueue: false,
    maxRetriesPerRequest: 0,
    commandTimeout: PATIENCE_MS,
    retryStrategy: () => RETRY_MS,
  }).on("error", () => {});
  try {
    await once(redis, "ready", { signal: AbortSignal.timeout(PATIENCE_MS) });
  } catch (error) {
    redis.disconnect();
    const { code, message } = error as NodeJS.ErrnoException;
    const cause = CAUSES.find(([pattern]) => pattern.test(`${code} ${message}`))?.[1] ?? messageOf(error);
    throw new InputError(`Cannot use Redis at ${url.host}: ${cause.replace(/\.$/, "")}.`);
  }
  reportAbsences(redis);
  return redis;
}

async function reportAbsences(redis: Redis): Promise<void> {
  for (;;) {
    await new Promise((resolve) => redis.once("close", resolve));
    console.error("Redis has gone away: play goes on, but no new worker can join.");
    await new Promise((resolve) => redis.once("ready", resolve));
    console.error("Redis is back.");
  }
}

/** `undefined` if there is none, or Redis is away. */
export async function readNotice(redis: Redis): Promise<ServerNotice | undefined> {
  return redis.get(NOTICE_KEY).then(
    (text) => (text ? JSON.parse(text) : undefined),
    () => undefined,
  );
}

/** Keeps it there for as long as this process lives, even if Redis comes back empty. */
export async function postNotice(redis: Redis, notice: () => ServerNotice): Promise<void> {
  const post = () => redis.setex(NOTICE_KEY, NOTICE_SECONDS, JSON.stringify(notice()));
  await post().catch((error) => {
    throw new InputError(`Cannot write to Redis: ${messageOf(error).replace(/\.$/, "")}.`);
  });
  setInterval(() => post().catch(() => {}), REPOST_MS);
}
