// The thread that profiles a bot for `match --profile`. Unlike the bot's own, it can report while the bot is stuck.
import { existsSync, renameSync, writeFileSync } from "node:fs";
import { Session } from "node:inspector/promises";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { workerData as folder, parentPort } from "node:worker_threads";

const SAMPLE_MICROSECONDS = 250;
const POLL_MS = 20;

// An inspector session does not keep a thread alive.
setInterval(() => {}, 2 ** 30);
const session = new Session();
session.connectToMainThread();
await session.post("Profiler.enable");
await session.post("Profiler.setSamplingInterval", { interval: SAMPLE_MICROSECONDS });
await session.post("Profiler.start");
parentPort!.postMessage("started");

while (!existsSync(join(folder, "stop"))) await setTimeout(POLL_MS);
const { profile } = await session.post("Profiler.stop");
session.disconnect();
writeFileSync(join(folder, "draft"), JSON.stringify(profile));
renameSync(join(folder, "draft"), join(folder, "profile"));
