import { dirname, resolve } from "node:path";
import commonjs from "@rollup/plugin-commonjs";
// Rollup 3 is plain JavaScript, so it also runs inside ringside.mjs. Later versions need a binary for each platform.
import { type Plugin, type RollupError, rollup } from "rollup";
import { compileFile } from "../../../client/sdk/source/compile-file.ts";
import { withoutUnusedImports } from "../../../client/sdk/source/unused-imports.ts";
import { InputError, messageOf } from "../../../shared/errors.ts";
import { readUserText } from "../../files.ts";
import { packagePath } from "../../paths.ts";
import { FILE_LIMIT, fileFor } from "./gather.ts";

const SDK = "ringside/game";

/** Reads a plug-in's own files, and no package. Ids that start with a NUL are the CommonJS plug-in's. */
const ownFiles = (packages: string[]): Plugin => ({
  name: "own-files",
  resolveId(specifier, importer) {
    if (!importer || specifier.startsWith("\0")) return null;
    if (importer.startsWith("\0")) return null;
    if (specifier.startsWith(".")) return fileFor(specifier, importer) ?? resolve(dirname(importer), specifier);
    const offered = packages.map((name) => `"${name}"`).join(" and ");
    throw new InputError(
      `${importer} imports "${specifier}", but the browser gets only relative files and ${offered}.`,
    );
  },
  // An import() of a package may be meant for Node alone, so it is left to fail when it is run.
  resolveDynamicImport: (specifier) => (typeof specifier === "string" && specifier.startsWith(".") ? null : false),
  load(file) {
    if (file.startsWith("\0")) return null;
    const text = readUserText(file, FILE_LIMIT);
    try {
      return withoutUnusedImports(compileFile(text, file));
    } catch (error) {
      throw new InputError(messageOf(error));
    }
  },
});

/** An ES module that imports nothing. `exported` is the source of its default export. */
export async function bundle(entry: string, exported = "plugin.default"): Promise<string> {
  const { code, usesSdk } = await bundleOwnFiles(entry);
  // The SDK is bundled already, and Rollup would take a second to read it.
  const sdk = usesSdk ? readUserText(packagePath("dist/server/games/plugins/game.js"), FILE_LIMIT) : "";
  return `${sdk}\n${code}\nexport default ${exported};\n`;
}

/** A script that sets `plugin` to the file's exports, and finds the SDK in `ringsideGame`, and `more` packages in the variables named. */
export async function bundleOwnFiles(entry: string, more = {}): Promise<{ code: string; usesSdk: boolean }> {
  const globals = { ...more, [SDK]: "ringsideGame" };
  const build = await rollup({
    input: entry,
    external: Object.keys(globals),
    plugins: [
      ownFiles(Object.keys(globals)),
      (commonjs as unknown as typeof commonjs.default)({ extensions: [".js", ".ts"], transformMixedEsModules: true }),
    ],
    // A type that is exported again by name is missing once the types are stripped.
    shimMissingExports: true,
    treeshake: false,
    onwarn() {},
  }).catch((error: RollupError) => {
    throw new InputError(error.message.replace(/^Could not load .*?: (?=Cannot read |\S.*: |.* on line \d+ of )/, ""));
  });
  const { output } = await build.generate({
    format: "iife",
    name: "plugin",
    exports: "named",
    globals,
    inlineDynamicImports: true,
  });
  const [{ code, exports, imports }] = output;
  if (!exports.includes("default")) throw new InputError(`${entry} has no default export.`);
  return { code, usesSdk: imports.includes(SDK) };
}
