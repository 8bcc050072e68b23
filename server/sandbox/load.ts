import { LRUCache } from "lru-cache";
import { InputError } from "../../shared/errors.ts";
import type { Start } from "../../shared/protocol/bot.ts";
import { lineOf, refusal } from "./explain.ts";
import { SOURCE_LIMIT } from "./limits.ts";
import { Thread } from "./thread.ts";

/** JavaScript by source. */
const compiled = new LRUCache<string, Promise<string>>({ max: 100 });

/** Makes the thread ready for turns, or throws an `InputError` with the line and the cause. */
export async function loadInto(thread: Thread, source: string, start: Start): Promise<void> {
  const bytes = Buffer.byteLength(source);
  if (bytes > SOURCE_LIMIT) {
    throw new InputError(`The file has ${Math.ceil(bytes / 1024)} KB, over the limit of ${SOURCE_LIMIT / 1024} KB.`);
  }
  const code = compiled.get(source) ?? compile(source);
  compiled.set(source, code);

  const outcome = await thread.ask({ type: "load", code: await code, start: JSON.stringify(start) });
  if ("stop" in outcome) throw refusal(outcome.stop, source);
  if (outcome.text !== "true") throw new InputError('The file must "export default { act(view, context) { … } }".');
}

/** On a thread of its own, so that the bot's thread need not hold the compiler. */
async function compile(source: string): Promise<string> {
  const thread = new Thread();
  try {
    const outcome = await thread.ask({ type: "compile", source: source.replace(/^\uFEFF/, "") });
    if ("text" in outcome) return outcome.text;
    if (lineOf(outcome.stop)) throw refusal(outcome.stop, source);
    throw new InputError("The file is nested too deeply to be read.");
  } catch (error) {
    compiled.delete(source);
    throw error;
  } finally {
    await thread.close();
  }
}
