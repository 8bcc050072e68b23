import { resolve } from "node:path";

/** Has each `import()` of the page go through client/web/app/preload.ts, which says why. */
export const retriableImports = {
  name: "retriable-imports",
  enforce: "pre",
  config: () => ({
    // Vite leaves out a chunk that imports nothing.
    build: {
      modulePreload: {
        resolveDependencies: (chunk, files, { hostType }) =>
          hostType === "js" ? [...new Set([chunk, ...files])] : files,
      },
    },
  }),
  resolveId: { filter: { id: /vite\/preload-helper/ }, handler: () => resolve("client/web/app/preload.ts") },
};
