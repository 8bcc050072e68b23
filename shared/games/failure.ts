import { InputError, messageOf } from "../errors.ts";

/** A game threw, or returned what it may not. The fault is in its rules, and not in what they were given. */
export class GameError extends InputError {
  override name = "GameError";
}

/** Calls a member of a game. Its own `InputError` is for the user; any other throw becomes a `GameError`. */
export function callGame<T>(member: string, call: () => T): T {
  try {
    return call();
  } catch (error) {
    if (error instanceof InputError) throw error;
    const [cause = ""] = messageOf(error).split("\n");
    // The file's name without its path, since the sentence is public.
    const [, file, line] = /^\s+at .*?([^\s/\\(]+):(\d+):\d+\)?$/m.exec(String((error as Error)?.stack)) ?? [];
    const place = file ? ` on line ${line} of ${file}` : "";
    throw new GameError(`${member} threw${place}: ${cause.slice(0, 200)}`, { cause: error });
  }
}
