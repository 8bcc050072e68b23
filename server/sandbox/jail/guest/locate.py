"""Runs outside the jail, and prints what of this Python the jail must show."""

import json
import os
import sys
import sysconfig

assert sys.version_info >= (3, 8)

base = {"base": sys.base_prefix, "platbase": sys.base_exec_prefix}
libraries = [sysconfig.get_path(name, vars=base) for name in ("stdlib", "platstdlib")]
if sys.base_prefix != "/usr":  # Such a Python brings shared libraries of its own.
    libraries.append(os.path.join(sys.base_prefix, "lib"))
# The rest of sys.path may be the organiser's own projects.
packages = [path for path in sys.path if os.path.basename(path) in ("site-packages", "dist-packages")]
executable = os.path.realpath(getattr(sys, "_base_executable", sys.executable))

print(
    json.dumps(
        {
            "version": "%d.%d.%d" % sys.version_info[:3],
            "executable": executable,
            "libraries": libraries + [os.path.realpath(path) for path in libraries],
            "packages": packages,
        }
    )
)
