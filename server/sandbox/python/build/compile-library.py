"""Runs in the sandbox's Python when Ringside is built, and leaves the standard library as a zip of bytecode."""

import importlib.util
import io
import marshal
import os
import zipfile

LEFT_OUT = ("pyodide/", "_pyodide/", "site-packages/", "ctypes/")
NO_SOURCE = bytes(12)  # The rest of a header: its flags, and the time and size of a source that is not there.

out = io.BytesIO()
with zipfile.ZipFile(os.environ["PYTHONPATH"]) as sources, zipfile.ZipFile(out, "w") as library:
    for name in sorted(sources.namelist()):
        if name.endswith(".py") and not name.startswith(LEFT_OUT):
            code = compile(sources.read(name), f"/lib/{name}", "exec", dont_inherit=True)
            bytecode = importlib.util.MAGIC_NUMBER + NO_SOURCE + marshal.dumps(code)
            library.writestr(zipfile.ZipInfo(f"{name}c"), bytecode, zipfile.ZIP_DEFLATED)
result = out.getvalue()
