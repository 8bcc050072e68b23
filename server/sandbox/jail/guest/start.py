"""Starts a script in the jail: start.py PACKAGE-FOLDERS SCRIPT [ARGUMENTS]. If it crashes, Ringside is told where."""

import json
import os
import runpy
import site
import sys
import traceback

BOT = os.environ["RINGSIDE_BOT_DIR"] + "/"
HERE = os.path.dirname(__file__)


def report(kind, error, trace):
    frames = [frame for frame in traceback.extract_tb(trace) if frame.filename.startswith(BOT)]
    places = [(frame.filename, frame.lineno) for frame in frames if not frame.filename.endswith("/ringside.py")]
    problem = {"message": f"{kind.__name__}: {error}"[:1000]}
    if places:
        problem.update(file=places[-1][0][len(BOT) :], line=places[-1][1])
    while trace and not trace.tb_frame.f_code.co_filename.startswith(BOT):
        trace = trace.tb_next
    traceback.print_exception(kind, error, trace)
    os.write(1, (json.dumps({"crash": problem}) + "\n").encode())


sys.path.append(HERE)  # For ringside.py, unless the bot brings its own.
for folder in json.loads(sys.argv[1]):
    site.addsitedir(folder)
site.setquit()
script = os.path.abspath(sys.argv[2])
sys.argv[:3] = [script]
sys.excepthook = report

os.write(1, b"\n")
os.read(0, 1)
sys.path.insert(0, os.path.dirname(script))
runpy.run_path(script, run_name="__main__")
