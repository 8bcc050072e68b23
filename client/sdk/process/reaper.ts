// Reads lists of processes from `guard.ts`, one a line, and kills those of the last list when its input ends.
import { createInterface } from "node:readline";
import { killOrphans, type Started } from "./kill.ts";

let last = "[]";
for await (const line of createInterface({ input: process.stdin })) last = line;
const started: Started[] = JSON.parse(last);
if (started.length > 0) killOrphans(started);
