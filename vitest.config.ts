import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

export default defineConfig({
  resolve: {
    alias: [{ find: /^ringside$/, replacement: fileURLToPath(import.meta.resolve("./client/sdk/index.ts")) }],
  },
  test: {
    include: ["test/**/*.test.ts"],
    // Tests wait for events, so these only stop one that hangs.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    maxWorkers: 3,
  },
});
