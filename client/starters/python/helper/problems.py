"""Tells a bot's author what went wrong, and on which of their own lines."""

import os
import re
import sys
import traceback
from typing import NoReturn

FRAMES_SHOWN = 12

_bot_folder = os.path.dirname(os.path.realpath(sys.argv[0]))


def _say(text):
    print(text, file=sys.stderr, flush=True)


def _stop(text) -> NoReturn:
    _say(text)
    sys.exit(2)


def _trace_of(error):
    """As Python prints it, from the bot's own first frame on."""
    frames = error.__traceback__
    while frames and not _own_path(frames.tb_frame.f_code.co_filename):
        frames = frames.tb_next
    return "".join(traceback.format_exception(type(error), error, frames, -FRAMES_SHOWN)).rstrip()


def _problem_of(error, act=None):
    """The error as data, with the innermost line that is the bot's own, or else that on which act begins."""
    code = getattr(getattr(act, "__wrapped__", act), "__code__", None)
    places = [(code.co_filename, code.co_firstlineno)] if code else []
    places += [(frame.f_code.co_filename, line) for frame, line in traceback.walk_tb(error.__traceback__)]
    if isinstance(error, SyntaxError) and error.filename:
        text, places = error.msg, [*places, (error.filename, error.lineno)]
    else:
        lines = traceback.TracebackException.from_exception(error, limit=0).format_exception_only()
        text = "".join(lines).partition(": ")[2].rstrip()  # Newer Pythons add "Did you mean".
    problem = {"message": f"{type(error).__name__}: {text}"[:1000] if text else type(error).__name__}
    path, line = next((place for place in reversed(places) if _own_path(place[0])), (None, None))
    return {**problem, "file": _own_path(path), "line": line} if path else problem


def _own_path(path):
    """From the bot's folder, or None for a file that is not its author's."""
    folder, path = os.path.join(_bot_folder, ""), os.path.realpath(path)
    is_own = path.startswith(folder) and not re.search(r"\b(ringside\.py|_sandbox\.py|site-packages)\b|<", path)
    return path[len(folder) :].replace(os.sep, "/") if is_own else None
