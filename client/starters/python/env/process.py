"""The Node process that runs the rules. server/commands/env/wire.ts is the other end of its pipes."""

import json
import os
import shutil
import struct
import subprocess
import weakref
from pathlib import Path

import numpy as np

_WIRE_VERSION = 2
_MARK = b"RING"
_HEAD = struct.Struct("<4sII")
_HERE = Path(__file__).resolve().parent
_AGAIN = "Call reset() to start again."


class RingsideError(RuntimeError):
    """Ringside refused something, or the environment cannot go on. The message says why."""


def _find_ringside():
    """The ringside.mjs beside this file, or the package that this file is in, or the command."""
    node, command = shutil.which("node"), shutil.which("ringside")
    if not node:
        raise RingsideError("The rules run in Node.js, and there is no node on the PATH: see nodejs.org.")
    is_in_package = _HERE.parts[-3:] == ("client", "starters", "python")
    script = _HERE.parents[2] / "dist/server/commands/main.js" if is_in_package else _HERE / "ringside.mjs"
    if not script.is_file() and not command:
        raise RingsideError(f"There is no {script}, and no ringside on the PATH.")
    return [node, str(script)] if script.is_file() else [command]


def _plain(value):
    if isinstance(value, (np.ndarray, np.generic)):
        return value.tolist()
    if isinstance(value, os.PathLike):
        return os.fspath(value)
    raise TypeError(f"Ringside takes only what JSON can hold, and not the {type(value).__name__} {value!r}.")


def _line_of(request):
    return json.dumps(request, default=_plain, allow_nan=False, separators=(",", ":")).encode() + b"\n"


def _end(child):
    """Node ends its bots and itself when its stdin closes, unless it is stuck."""
    child.stdin.close()
    child.stdout.close()
    try:
        child.wait(2)
    except subprocess.TimeoutExpired:
        pass
    finally:
        child.kill()
        child.wait()


class _Process:
    all = weakref.WeakSet()

    def __init__(self, folder):
        self._child = subprocess.Popen(
            [*_find_ringside(), "env"],
            cwd=folder,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            bufsize=0,
            # Ctrl-C is for Python alone, which may catch it and go on.
            start_new_session=True,
            creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
        )
        self._end = weakref.finalize(self, _end, self._child)
        self.why_gone = None
        _Process.all.add(self)

    def ask(self, line):
        """The reply's JSON, and its bytes in an array of their own."""
        if self.why_gone:
            raise RingsideError(self.why_gone)
        try:
            self._write(line)
            mark, text_length, length = _HEAD.unpack(self._read(_HEAD.size))
            if mark != _MARK:
                raise RingsideError("Something in Node, such as a plug-in, wrote to file descriptor 1; use console.log.")
            reply, data = json.loads(self._read(text_length).tobytes()), self._read(length)
        except (BrokenPipeError, EOFError):
            self.stop(f"The Node process that ran the rules has ended. {_AGAIN}")
            code = self._child.returncode
            how = f"was ended by signal {-code}" if code < 0 else f"exited with code {code}, and may have said why on stderr"
            raise RingsideError(f"The Node process that ran the rules {how}. {_AGAIN}") from None
        except BaseException:
            # Half a reply may be left in the pipe, where it would be taken for the next one.
            self.stop(f"The environment was interrupted in the middle of a call. {_AGAIN}")
            raise
        if "error" in reply:
            raise RingsideError(reply["error"])
        return reply, data

    def stop(self, why):
        self.why_gone = self.why_gone or why
        self._end()

    def disown(self):
        """In a fork, whose copies of the pipes would mix up the parent's replies and keep Node alive after it."""
        self.why_gone = self.why_gone or f"This episode belongs to the process that this one was forked from. {_AGAIN}"
        self._end.detach()
        self._child.stdin.close()
        self._child.stdout.close()
        self._child.returncode = 0

    def _write(self, line):
        try:
            while line:
                line = line[self._child.stdin.write(line) :]
        except OSError as error:  # Windows has another name for a broken pipe.
            raise BrokenPipeError from error

    def _read(self, length):
        data = np.empty(length, np.uint8)
        rest = memoryview(data)
        while rest:
            count = self._child.stdout.readinto(rest)
            if not count:
                raise EOFError
            rest = rest[count:]
        return data


if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=lambda: [process.disown() for process in _Process.all])
