"""Starts a script in the jail: start.py PACKAGE-FOLDERS SCRIPT [ARGUMENTS]. If it crashes or sticks, it tells where."""

import json
import os
import runpy
import signal
import site
import sys
import traceback

BOT = os.environ["RINGSIDE_BOT_DIR"] + "/"
HERE = os.path.dirname(__file__)


def tell(message, frames):
    """With the innermost line that is the author's own."""
    own = [frame for frame in frames if frame.filename.startswith(BOT) and not frame.filename.endswith("/ringside.py")]
    place = {"file": own[-1].filename[len(BOT) :], "line": own[-1].lineno} if own else {}
    os.write(1, (json.dumps({"ringside.problem": {"message": message[:1000], **place}}) + "\n").encode())


def report_crash(kind, error, trace):
    while trace and not trace.tb_frame.f_code.co_filename.startswith(BOT):
        trace = trace.tb_next
    traceback.print_exception(kind, error, trace)
    tell(f"{kind.__name__}: {error}", traceback.extract_tb(trace))


def report_place(_, frame):
    tell("it has not answered for two turns, and is still at this line", traceback.extract_stack(frame))


sys.path.append(HERE)  # For ringside.py, unless the bot brings its own.
for folder in json.loads(sys.argv[1]):
    site.addsitedir(folder)
site.setquit()
script = os.path.abspath(sys.argv[2])
sys.argv[:3] = [script]
sys.excepthook = report_crash
signal.signal(signal.SIGWINCH, report_place)

os.write(1, b"\n")
os.read(0, 1)
sys.path.insert(0, os.path.dirname(script))
runpy.run_path(script, run_name="__main__")
