"""Starts a bot inside the sandbox's Python. The bot can tamper with all of this, so the host trusts none of it."""

import functools
import gc
import hashlib
import importlib
import json
import operator
import os
import random
import signal
import sys
import types

import ringside

FOLDER = "/bot"
# What most bots import. Each is paid for once, when Ringside is built, but takes memory in every seat.
COMMON = "bisect collections copy dataclasses enum heapq itertools math pathlib time typing".split()
# What older copies of ringside.py import at once.
COMMON += "argparse base64 http.client socket ssl unicodedata urllib.parse".split()

_is_acting = False


def _digest_of(path):
    with open(path, "rb") as file:
        return hashlib.sha256(file.read()).digest()


HELPER_DIGEST = _digest_of(ringside.__file__)


class TurnOver(BaseException):
    """Raised in a bot that has used up its budget. It is no Exception, so that `except Exception` lets it by."""


def prepare():
    """Runs before the snapshot that every seat starts from."""
    for name in COMMON:
        importlib.import_module(name)
    signal.signal(signal.SIGUSR2, _end_turn)
    ringside.run, ringside._bot_folder = _run, FOLDER
    sys.path.remove(FOLDER)
    sys.path_importer_cache.pop(FOLDER)
    gc.collect()
    gc.freeze()


def main(entry):
    """Runs the entry as `python3 bot.py` would. If that ever ends, gives the cause as JSON."""
    path = f"{FOLDER}/{entry}"
    folder = os.environ["RINGSIDE_BOT_DIR"] = os.path.dirname(path)
    sys.argv[:], sys.path[:0] = [path], [folder]
    random.seed()
    module = sys.modules["__main__"] = types.ModuleType("__main__")
    module.__file__ = path
    try:
        _make_way_for(folder)
        with open(path, "rb") as file:
            exec(compile(file.read(), path, "exec", dont_inherit=True), vars(module))
        problem = {"message": 'its program ended. It must call ringside.run(act, game="…"), or read stdin in a loop'}
    except SystemExit as error:
        problem = {**ringside._problem_of(error), "message": f"its program exited with {error!r}"}
    except BaseException as error:
        ringside._say(ringside._trace_of(error))
        problem = ringside._problem_of(error)
        if isinstance(error, ModuleNotFoundError):
            problem["message"] += ". The sandbox has the standard library and the files that were handed in"
    return json.dumps(problem).encode()


def _make_way_for(folder):
    """The bot's own modules come before those that are loaded already. A ringside.py keeps all but its `run`."""
    names = {name.removesuffix(".py") for name in os.listdir(folder) if name.endswith(".py")}
    if "ringside" in names and _digest_of(f"{folder}/ringside.py") == HELPER_DIGEST:
        names.remove("ringside")
    for name in names - {"__main__", *sys.builtin_module_names}:
        sys.modules.pop(name, None)
    importlib.import_module("ringside").run = _run


def _run(act, game=None):
    @functools.wraps(act)
    def stoppable(view, context):
        global _is_acting
        try:
            _is_acting = True
            # A fresh call of the interpreter's loop gets the engine's fastest code, once that is ready.
            return operator.call(act, view, context)
        except TurnOver:
            return None
        finally:
            _is_acting = False

    ringside._play_locally(ringside._Player(stoppable))


def _end_turn(*_):
    if _is_acting:
        raise TurnOver
