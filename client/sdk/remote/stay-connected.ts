import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { messageOf, type RefusalCode } from "../../../shared/errors.ts";
import type { MatchMessage } from "../../../shared/protocol/bot.ts";
import { type Credentials, credentialsOf } from "./credentials.ts";
import { findServer } from "./find-server.ts";
import { SeatKeeper, type StartBot } from "./seat-keeper.ts";
import { type Hello, runSession, type SessionListener } from "./session.ts";
import { saveToken, TokenFile } from "./tokens.ts";

const FIRST_RETRY_MS = 100;
const LAST_RETRY_MS = 1000;
const PASSING: RefusalCode[] = ["too-many", "disk-full"];

/** What happens to a connected bot, other than its turns. */
export type ConnectionEvent =
  | { type: "welcome"; name: string; token: string; server: string }
  | { type: "trouble"; message: string }
  | Exclude<MatchMessage, { type: "turn" }>;

type StayConnectedOptions = Omit<Hello, keyof Credentials> &
  Credentials & {
    signal?: AbortSignal | undefined;
    onEvent?: ((event: ConnectionEvent) => void) | undefined;
  };

/** Plays match after match, and reconnects, until the signal aborts. Rejects with a `Refusal` if the server turns it away. */
export async function stayConnected(
  address: string,
  startBot: StartBot,
  { signal, onEvent, ...hello }: StayConnectedOptions,
): Promise<void> {
  const { name, token: given } = credentialsOf(address, hello);
  const { server, event: eventId } = await findServer(address);
  let token = given ?? new TokenFile(eventId, name).read();
  const nonce = randomUUID();
  let keeper: SeatKeeper | undefined;
  let retryMs = FIRST_RETRY_MS;

  const listener: SessionListener = {
    welcome(welcome) {
      token = welcome.token;
      retryMs = FIRST_RETRY_MS;
      onEvent?.({ type: "welcome", name: welcome.name, token, server });
      try {
        saveToken(eventId, [name, welcome.name], token);
      } catch (error) {
        onEvent?.({
          type: "trouble",
          message: `The token cannot be saved, so give it next time (${messageOf(error)}).`,
        });
      }
    },
    hear(message, say) {
      if (message.type !== "turn") onEvent?.(message);
      if (message.type === "start" && keeper?.match !== message.match) {
        keeper?.close();
        keeper = new SeatKeeper(message, startBot);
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
      const refusal = await runSession(server, { ...hello, name, token, nonce }, listener, signal);
      if (refusal && !PASSING.includes(refusal.code)) throw refusal;
      if (signal?.aborted) return;
      if (retryMs === FIRST_RETRY_MS) {
        onEvent?.({ type: "trouble", message: `${refusal?.message ?? "The connection dropped."} Reconnecting…` });
      }
      await sleep(retryMs * (0.5 + Math.random()));
      retryMs = Math.min(LAST_RETRY_MS, retryMs * 2);
    }
  } finally {
    keeper?.close();
  }
}
