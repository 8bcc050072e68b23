import { InputError } from "../../shared/errors.ts";
import type { Start } from "../../shared/protocol/bot.ts";
import { compile } from "./compile.ts";
import { refusal } from "./explain.ts";
import { SOURCE_LIMIT } from "./limits.ts";
import type { Thread } from "./thread.ts";

/** Makes the thread ready for turns, or throws an `InputError` with the line and the cause. */
export async function loadInto(thread: Thread, source: string, start: Start): Promise<void> {
  const bytes = Buffer.byteLength(source);
  if (bytes > SOURCE_LIMIT) {
    throw new InputError(`The file has ${Math.ceil(bytes / 1024)} KB, over the limit of ${SOURCE_LIMIT / 1024} KB.`);
  }
  const outcome = await thread.ask({ type: "load", code: await compile(source), start: JSON.stringify(start) });
  if ("stop" in outcome) throw refusal(outcome.stop, source);
  if (outcome.text !== "true") throw new InputError('The file must "export default { act(view, context) { … } }".');
}
