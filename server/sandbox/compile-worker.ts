// The thread that takes the types out of bots' source.
import { parentPort } from "node:worker_threads";
import { transform } from "sucrase";
import type { FromThread, ThreadReply, ThreadRequest } from "./messages.ts";
import { BOT_FILE } from "./trace.ts";

const post = (message: FromThread) => parentPort!.postMessage(message);

/** Sucrase takes out the types and keeps every line where it was. */
function compile(source: string): ThreadReply {
  try {
    return { text: transform(source, { transforms: ["typescript"], disableESTransforms: true }).code, used: 0 };
  } catch (thrown) {
    const { name, message, loc } = thrown as Error & { loc?: { line: number } };
    const error = { name, message: message.replace(/ \(\d+:\d+\)$/, ""), stack: ` at ${BOT_FILE}:${loc?.line}` };
    return { stop: { cause: "error", error }, used: 0 };
  }
}

parentPort!.on("message", (request: ThreadRequest) => {
  if (request.type === "compile") post(compile(request.source));
});
post("ready");
