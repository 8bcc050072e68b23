/** Something a user gave cannot be used. The message is one sentence that names the cause, shown with no stack. */
export class InputError extends Error {
  override name = "InputError";
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** Puts `place` before the message of an `InputError` that the work throws. */
export function within<T>(place: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw error instanceof InputError ? new InputError(`${place}: ${error.message}`) : error;
  }
}

/** An `InputError` with a code, from which a bot's `error` message and an HTTP status follow. */
export class Refusal extends InputError {
  readonly code: RefusalCode;

  constructor(code: RefusalCode, message: string) {
    super(message);
    this.code = code;
  }
}

/** A `Refusal` that knows when the same request may succeed. */
export class QuotaRefusal extends Refusal {
  readonly retryAfterMs: number;

  constructor(message: string, retryAfterMs: number) {
    super("too-many", message);
    this.retryAfterMs = retryAfterMs;
  }
}

export type RefusalCode =
  | "bad-message"
  | "bad-name"
  | "name-taken"
  | "bad-token"
  | "bad-code"
  | "unknown-game"
  | "too-many"
  | "replaced"
  | "removed"
  | "disk-full"
  | "forbidden"
  | "not-found"
  | "not-now";
