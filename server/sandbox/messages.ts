/** What a sandbox's thread is asked. `start` and `turn` are the protocol's messages, as JSON. */
export type ThreadRequest =
  | { type: "compile"; source: string }
  | { type: "load"; code: string; start: string }
  | { type: "play"; turn: string; allowed: number };

/** Why a request came to nothing. `error` is what was thrown, with a stack in QuickJS's form. */
export type Stop = {
  cause: "budget" | "promise" | "size" | "error" | "memory" | "backstop" | "crash";
  error?: Partial<Error>;
};

/** `used` is in steps. */
export type ThreadReply = ({ text: string } | { stop: Stop }) & { used: number };

export type FromThread = "ready" | { log: string } | ThreadReply;
