// Starts a source file on this machine's own Node.js or Python.
import { dirname, join } from "node:path";
import type { Launch } from "../../../client/sdk/process/tree.ts";
import { isFile } from "../../files.ts";
import { packagePath } from "../../paths.ts";
import { findPython } from "./programs.ts";

/** A bot's entry on this machine. Paths are absolute. */
export type SourceFile = {
  name: string;
  file: string;
  args: string[];
  cwd: string | undefined;
  /** For a bot that was given as a folder or a zip: where all its files are. */
  folder?: string;
  /** For one that was given as a file: a copy, which runs in its place. */
  frozen?: string;
  /** How it starts, once that is settled, so that no other process need compile it again. */
  launch?: Launch | undefined;
  /** For a bot that is profiled: the folder in which it leaves its profile. */
  profile?: string;
};

/** Runs the second file given as if it were the first, so that its imports and its own path stay as they were. */
const PYTHON_AS = [
  "import os, sys",
  "del sys.argv[0]",
  "__file__ = sys.argv[0]",
  "sys.path[0] = os.path.dirname(__file__)",
  "exec(compile(open(sys.argv.pop(1), 'rb').read(), __file__, 'exec'))",
].join("; ");

export const placeOf = ({ file, cwd, folder }: SourceFile) => ({ cwd, botFolder: folder ?? dirname(file) });

export function launchOfModule(source: SourceFile): Launch {
  const { file, frozen = file, args } = source;
  const host = packagePath("dist/client/sdk/process/host.js");
  return {
    ...placeOf(source),
    command: process.execPath,
    args: ["--no-warnings", host, file, frozen, ...args],
    isSdk: true,
    env: { RINGSIDE_PROFILE: source.profile },
  };
}

export function launchOfPython(source: SourceFile): Launch {
  const { file, folder, frozen, args, profile } = source;
  const pathOf = (own: string) => JSON.stringify(packagePath(own));
  // The sandbox lends a hand-in the helper, so a folder that plays there may lack it.
  const lacksHelper = folder !== undefined && !isFile(join(dirname(file), "ringside.py"));
  const first = [
    ...(lacksHelper ? [`import sys; sys.path.append(${pathOf("client/starters/python")})`] : []),
    ...(profile ? [`exec(open(${pathOf("dist/server/match/profile/guest/profiler.py")}, 'rb').read(), {})`] : []),
  ];
  const script = frozen || first.length > 0 ? ["-c", [...first, PYTHON_AS].join("; "), file, frozen ?? file] : [file];
  const env = { RINGSIDE_PROFILE: profile };
  return { ...placeOf(source), command: findPython(), args: ["-u", ...script, ...args], env };
}
