"""Turns a match's messages into calls of act, and its results into answers."""

import io
import json
import sys
import time
from typing import Any

from .context import Context
from .problems import _problem_of, _say, _trace_of


class _Player:
    """Keeps the bot's context through a match, however often the connection goes."""

    def __init__(self, act) -> None:
        self.act = act
        self.match = self.reply = None
        self.context: Any = None

    def start(self, start):
        if start["match"] != self.match:
            self.match, self.context, self.reply = start["match"], Context(start), None

    def answer(self, turn, arrived, report):
        """A round that comes again, after a reconnection, gets the action already given."""
        if self.reply is None or self.context.round != turn["round"]:
            self.reply = self.think(turn, arrived, report)
        return json.dumps({"id": turn["id"], **self.reply})

    def think(self, turn, arrived, report):
        context = self.context
        context.round = turn["round"]
        context._due = arrived + (turn["deadlineMs"] + turn["bankMs"]) / 1000
        try:
            reply = {"action": self.act(turn["view"], context)}
            json.dumps(reply, allow_nan=False)
        except Exception as error:
            report(_trace_of(error))
            reply = {"action": None, "error": _problem_of(error, self.act)}
        if context._notes:
            reply["debug"] = context._take_notes()
            try:
                json.dumps(reply["debug"], allow_nan=False)
            except (TypeError, ValueError) as error:
                reply["debug"] = f"A debug mark is not JSON: {error}."
        return reply


class _NoInput(io.StringIO):
    def readline(self, *_):
        raise EOFError("nobody can type an answer to a bot, so it cannot use input()")


def _play_locally(player):
    answers, sys.stdout = sys.stdout, sys.stderr  # Whatever the bot prints is its log.
    messages, sys.stdin = sys.stdin, _NoInput()
    for line in messages.buffer:
        arrived, message = time.monotonic(), json.loads(line)
        if message["type"] == "start":
            player.start(message)
        elif player.context is None:
            raise EOFError("the match's first message was read before ringside.run; remove any input()")
        elif message["type"] == "turn":
            print(player.answer(message, arrived, _say), file=answers, flush=True)
