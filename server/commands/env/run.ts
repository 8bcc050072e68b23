import { createInterface } from "node:readline";
import { Worker } from "node:worker_threads";
import { InputError } from "../../../shared/errors.ts";
import { ownStdout } from "../local/own-stdout.ts";
import { Batch } from "./batch.ts";
import { openTask } from "./task.ts";
import { headOf, type Reply, type Request, WIRE_VERSION } from "./wire.ts";

/** The `env` command. It answers one request after another, until stdin ends. */
export async function runEnv(): Promise<void> {
  const write = ownStdout();
  endWithParent();
  let batch: Batch;

  async function answer(request: Request): Promise<Reply> {
    if ("play" in request) return batch.play(request.play);
    if ("save" in request) return batch.save(request.index, request.save);
    if (request.version !== WIRE_VERSION) {
      throw new InputError(
        "ringside_env.py is from another version of Ringside: delete it and any ringside.mjs beside it, and write them again with ringside init --language python --env --no-bot.",
      );
    }
    batch = new Batch(await openTask(request.open));
    return batch.describe();
  }

  for await (const line of createInterface({ input: process.stdin }).on("close", () => process.exit())) {
    const reply = await answer(JSON.parse(line)).catch((error): Reply => {
      if (error instanceof InputError) return { json: { error: error.message } };
      throw error;
    });
    void write(headOf(reply));
    if (reply.bytes) void write(reply.bytes);
  }
}

/** The end of stdin is not noticed while a plug-in or its house bot loops for ever, so another thread looks too. */
function endWithParent(): void {
  const look = `setInterval(() => process.ppid === ${process.ppid} || setTimeout(() => process.kill(process.pid, "SIGKILL"), 1000), 500)`;
  new Worker(look, { eval: true, execArgv: [] }).unref();
}
