import { relative, resolve } from "node:path";
import { defineConfig, type Plugin } from "vitest/config";
import { BaseSequencer, type TestSpecification } from "vitest/node";
import { skipReporter } from "./test/support/skip-reporter.ts";

const BUILT = /^(shared|server|client.(sdk|bots))\b.*\.ts$/;

/** Tests name source files but run what tsc made of them, which is far faster than modules that Vite has rewritten. */
const compiled: Plugin = {
  name: "compiled",
  enforce: "pre",
  resolveId(id, importer = ".") {
    const path = id === "ringside" ? "client/sdk/index.ts" : relative(".", resolve(importer, "..", id));
    return BUILT.test(path) ? resolve("build", path.replace(/ts$/, "js")) : null;
  },
};

/** Files that take long, or mostly wait, and so must not be left to run alone at the end. */
const LONG = /(crash|cluster|outage|screen|starters|bot-endpoint|live)\.test\.ts$/;

class LongFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]) {
    return files.toSorted((a, b) => +LONG.test(b.moduleId) - +LONG.test(a.moduleId));
  }
}

export default defineConfig({
  plugins: [compiled],
  test: {
    include: ["test/**/*.test.ts"],
    server: { deps: { external: [/\/(build|dist)\/(?!.*\?raw$)/] } },
    reporters: ["default", skipReporter],
    isolate: false,
    restoreMocks: true,
    // Node would parse these certificates in each of hundreds of processes, none of which leaves this machine.
    env: { NODE_EXTRA_CA_CERTS: "" },
    // Tests wait for events, so these only stop one that hangs.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    // Each worker loads and warms up the whole server, and starts a Chromium.
    maxWorkers: 2,
    execArgv: ["--single-threaded-gc"],
    sequence: { sequencer: LongFirst },
  },
});
