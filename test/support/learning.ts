import { spawnSync } from "node:child_process";
import { samplesIn } from "./guide.ts";

const hasNumPy = (python) => spawnSync(python, ["-c", "import numpy"]).status === 0;

/** Debian's has NumPy and no Gymnasium, as the guide's reader may. */
export const NUMPY_PYTHON = ["/usr/bin/python3", "python3"].find(hasNumPy);

/** The scripts of docs/learning.md, by the path that each names in its first line. */
export const GUIDE = Object.fromEntries(
  samplesIn("learning.md", "python").map((code) => [/^# (\S+)/.exec(code)[1], code]),
);
