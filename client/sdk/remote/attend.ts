import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { messageOf, type RefusalCode } from "../../../shared/errors.ts";
import type { MatchMessage } from "../../../shared/protocol/bot.ts";
import { findServer } from "./find-server.ts";
import { type Enter, SeatKeeper } from "./seat-keeper.ts";
import { type Hello, runSession, type SessionListener } from "./session.ts";
import { TokenFile } from "./tokens.ts";

const FIRST_RETRY_MS = 100;
const LAST_RETRY_MS = 1000;
const PASSING: RefusalCode[] = ["too-many", "disk-full"];

/** What happens to a connected bot, other than its turns. */
export type News =
  | { type: "welcome"; name: string; token: string; server: string }
  | { type: "trouble"; message: string }
  | Exclude<MatchMessage, { type: "turn" }>;

export type Attendance = Hello & { signal?: AbortSignal | undefined; onNews?: ((news: News) => void) | undefined };

/** Plays match after match, and reconnects, until the signal aborts. Rejects with a `Refusal` if the server turns it away. */
export async function attend(address: string, enter: Enter, { signal, onNews, ...hello }: Attendance): Promise<void> {
  const { server, event } = await findServer(address);
  const tokenFile = new TokenFile(event, hello.name);
  let token = hello.token ?? tokenFile.read();
  const nonce = randomUUID();
  let keeper: SeatKeeper | undefined;
  let retryMs = FIRST_RETRY_MS;

  const listener: SessionListener = {
    welcome(welcome) {
      token = welcome.token;
      retryMs = FIRST_RETRY_MS;
      onNews?.({ type: "welcome", name: welcome.name, token, server });
      try {
        if (tokenFile.read() !== token) tokenFile.save(token);
      } catch (error) {
        onNews?.({
          type: "trouble",
          message: `The token cannot be saved, so give it next time (${messageOf(error)}).`,
        });
      }
    },
    hear(message, say) {
      if (message.type !== "turn") onNews?.(message);
      if (message.type === "start" && keeper?.match !== message.match) {
        keeper?.close();
        keeper = new SeatKeeper(message, enter);
      }
      if (!keeper) return;
      keeper.say = say;
      keeper.hear(message);
      if (message.type !== "end") return;
      keeper.close();
      keeper = undefined;
    },
  };

  try {
    while (!signal?.aborted) {
      const refusal = await runSession(server, { ...hello, token, nonce }, listener, signal);
      if (refusal && !PASSING.includes(refusal.code)) throw refusal;
      if (signal?.aborted) return;
      if (retryMs === FIRST_RETRY_MS) {
        onNews?.({ type: "trouble", message: `${refusal?.message ?? "The connection dropped."} Reconnecting…` });
      }
      await sleep(retryMs * (0.5 + Math.random()));
      retryMs = Math.min(LAST_RETRY_MS, retryMs * 2);
    }
  } finally {
    keeper?.close();
  }
}
