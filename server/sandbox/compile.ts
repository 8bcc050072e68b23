import { LRUCache } from "lru-cache";
import { InputError } from "../../shared/errors.ts";
import { lineOf, refusal } from "./explain.ts";
import { Thread } from "./thread.ts";

/** Starting the compiler costs far more than compiling a bot, and bots tend to come together. */
const LINGER_MS = 5000;

/** JavaScript by source. */
const compiled = new LRUCache<string, Promise<string>>({ max: 100 });

let spare: { thread: Thread; timer: NodeJS.Timeout } | undefined;

/** Gives the JavaScript, or throws an `InputError` with the line and the cause. */
export function compile(source: string): Promise<string> {
  const code = compiled.get(source) ?? compileAfresh(source);
  compiled.set(source, code);
  return code;
}

/** On a thread of its own, so that the bot's thread need not hold the compiler. */
async function compileAfresh(source: string): Promise<string> {
  const thread = takeSpare() ?? Thread.forCompiler();
  try {
    const outcome = await thread.ask({ type: "compile", source: source.replace(/^\uFEFF/, "") });
    if ("text" in outcome) return outcome.text;
    if (lineOf(outcome.stop)) throw refusal(outcome.stop, source);
    throw new InputError("The file is nested too deeply to be read.");
  } catch (error) {
    compiled.delete(source);
    throw error;
  } finally {
    if (!thread.isClosed) keepSpare(thread);
  }
}

function takeSpare(): Thread | undefined {
  const taken = spare;
  spare = undefined;
  clearTimeout(taken?.timer);
  return taken?.thread;
}

function keepSpare(thread: Thread): void {
  closeSpare();
  thread.unref();
  spare = { thread, timer: setTimeout(closeSpare, LINGER_MS).unref() };
}

function closeSpare(): void {
  void takeSpare()?.close();
}
