// Bundles each version of the built-in games as a plug-in's rules are bundled, for the models of bots.
import { resolve } from "node:path";
import { build } from "rolldown";

export async function buildRules() {
  const { games } = await import("../../build/shared/games/index.js");
  for (const [name, versions] of Object.entries(games)) {
    for (const [index, load] of versions.entries()) {
      const [, path] = /import\("(.+?)"\)/.exec(String(load));
      await build({
        input: resolve("build/shared/games", path),
        tsconfig: false,
        external: ["zod"],
        output: {
          file: `dist/server/games/rules/${name}-${index + 1}.js`,
          format: "iife",
          name: "plugin",
          exports: "named",
          globals: { zod: "ringsideGame" },
          comments: false,
        },
      });
    }
  }
}
