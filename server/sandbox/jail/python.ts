import { spawnSync } from "node:child_process";
import which from "which";
import { parseJson } from "../../../shared/json.ts";
import { packagePath } from "../../paths.ts";
import { OWN_FOLDER } from "./bubblewrap.ts";
import { PROBED_CAPS } from "./limits.ts";
import { botFiles, guestPath, ownFiles, type Toolchain } from "./toolchain.ts";

/** What `guest/locate.py` prints. `packages` are the folders that pip and the system install into. */
type Installation = { version: string; executable: string; libraries: string[]; packages: string[] };

/** The `python3` on the PATH, with its packages, even those of a virtual environment. */
export function findPython(): Toolchain {
  const python = which.sync("python3", { nothrow: true });
  if (!python) throw new Error("Python is not installed (there is no python3 on the PATH)");
  const { stdout } = spawnSync(python, ["-E", guestPath("locate.py")], { encoding: "utf8" });
  const found = parseJson(stdout) as Installation | undefined;
  if (!found) throw new Error(`${python} does not run, or is older than Python 3.8`);
  const { version, executable, libraries, packages } = found;

  const own = ownFiles(
    ...["start.py", "check.py", "probe.py"].map(guestPath),
    packagePath("client/starters/python/ringside.py"),
  );
  const start = [executable, "-I", "-S", "-B", "-u", "-X", "utf8", `${OWN_FOLDER}/start.py`, JSON.stringify(packages)];
  return {
    version,
    executable,
    needs: [...libraries, ...packages],
    probe: {
      command: [...start, `${OWN_FOLDER}/probe.py`, ...PROBED_CAPS],
      files: new Map(own),
    },
    compiler: (code) => ({
      command: [...start, `${OWN_FOLDER}/check.py`, code.entry],
      files: new Map([...own, ...botFiles(code)]),
    }),
    player: (code) => ({ command: [...start, `./${code.entry}`], files: new Map([...own, ...botFiles(code)]) }),
    advice: 'It must call ringside.run(act, game="…")',
  };
}
