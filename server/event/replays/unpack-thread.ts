// The thread that turns a replay file into pages of its journal.
import { parentPort, workerData } from "node:worker_threads";
import { deflateRawSync } from "node:zlib";
import { InputError } from "../../../shared/errors.ts";
import { decodeReplay } from "../../../shared/replay/file.ts";

const pageRounds: number = workerData;

function pagesOf(file: Uint8Array): Uint8Array[] {
  const { journal } = decodeReplay(file);
  const pages: Uint8Array[] = [];
  for (let from = 0; from < journal.length; from += pageRounds) {
    // A copy, or zlib's larger buffer would be sent along.
    pages.push(new Uint8Array(deflateRawSync(JSON.stringify(journal.slice(from, from + pageRounds)), { level: 1 })));
  }
  return pages;
}

parentPort!.on("message", (file: Uint8Array) => {
  try {
    parentPort!.postMessage({ pages: pagesOf(file) });
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    parentPort!.postMessage({ refusal: error.message });
  }
});
