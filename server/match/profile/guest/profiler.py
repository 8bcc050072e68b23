"""Runs cProfile while a bot works on its turns, for `match --profile`. Windows has no way to sample Python's stack."""

import atexit
import cProfile
import io
import json
import os
import sys
import sysconfig
import threading
import time

POLL_SECONDS = 0.02
FOLDER = os.environ.pop("RINGSIDE_PROFILE")
LIBRARIES = ("<", sysconfig.get_path("stdlib") + os.sep)

# The time in a built-in function is then its caller's.
profiler = cProfile.Profile(builtins=False)
saving = threading.Lock()


class Turns(io.FileIO):
    """Stdin. The bot is at work from the end of one read to the start of the next."""

    seconds = 0
    began = None

    def readinto(self, buffer):
        self.pause()
        count = super().readinto(buffer)
        self.began = time.perf_counter()
        profiler.enable()
        return count

    def pause(self):
        profiler.disable()
        began, self.began = self.began, None
        if began:
            self.seconds += time.perf_counter() - began


def is_own(code):
    path = getattr(code, "co_filename", "<")
    return not (path.startswith(LIBRARIES) or "-packages" + os.sep in path or os.path.basename(path) == "ringside.py")


def functions_of(entries):
    """The author's, each with the time of the libraries that it calls, less what those spend in calling back."""
    by_code = {id(entry.code): entry for entry in entries}
    shares = {}

    def own_seconds(entry):
        calls = [call for call in entry.calls or [] if not is_own(call.code)]
        return entry.inlinetime + sum(call.totaltime * share_kept(by_code[id(call.code)]) for call in calls)

    def share_kept(entry):
        if id(entry.code) not in shares:
            # A recursive call's time is in the outer call's already.
            shares[id(entry.code)] = 0
            shares[id(entry.code)] = min(1, own_seconds(entry) / (entry.totaltime or 1))
        return shares[id(entry.code)]

    return [
        {
            "name": getattr(entry.code, "co_qualname", entry.code.co_name),
            "file": entry.code.co_filename,
            "line": entry.code.co_firstlineno,
            "own": 1000 * own_seconds(entry),
            "total": 1000 * entry.totaltime,
        }
        for entry in entries
        if is_own(entry.code)
    ]


def save():
    with saving:
        turns.pause()
        if os.path.exists(os.path.join(FOLDER, "profile")):
            return
        functions = functions_of(profiler.getstats())
        outside = max(0, 1000 * turns.seconds - sum(one["own"] for one in functions))
        with open(os.path.join(FOLDER, "draft"), "w") as file:
            json.dump({"functions": functions, "outside": outside}, file)
        os.replace(os.path.join(FOLDER, "draft"), os.path.join(FOLDER, "profile"))


def save_when_asked(sign):
    """This reports on a bot that is stuck. It calls only built-ins, as from Python 3.12 cProfile sees every thread."""
    while not os.access(sign, os.F_OK):
        time.sleep(POLL_SECONDS)
    save()


turns = Turns(0, closefd=False)
sys.stdin = io.TextIOWrapper(io.BufferedReader(turns), encoding="utf-8")
atexit.register(save)
threading.Thread(target=save_when_asked, args=[os.path.join(FOLDER, "stop")], daemon=True).start()
