"""What a bot gets beside the view."""

import os
import random
import time
from typing import Any, Dict, Generic, Iterable, List, Mapping, TypeVar, Union

INSTRUCTIONS_PER_MS = int(os.environ.get("RINGSIDE_INSTRUCTIONS_PER_MS", 0))  # Only the sandbox counts them.
RESERVE_MS = 1 if INSTRUCTIONS_PER_MS else 0  # For sending the answer.

_Setup = TypeVar("_Setup")
_Marks = Iterable[Mapping[str, Any]]


class Context(Generic[_Setup]):
    """What act gets beside the view. There is a fresh one for each match."""

    seat: int
    """Your seat, from 0."""
    players: List[str]
    """Names, by seat."""
    setup: _Setup
    """What the game tells once, before the first turn."""
    round: int
    """This round, from 0."""
    memory: Dict[Any, Any]
    """Empty at the start of each match, and kept from turn to turn."""
    random: _Random
    """A `random.Random` that is the same each time a seed is played. Called, it gives a number from 0 up to 1."""

    def __init__(self, start: Mapping[str, Any]) -> None:
        self.seat = start["seat"]
        self.players = start["players"]
        self.setup = start["setup"]
        self.round = 0
        self.memory = {}
        self.random = _Random(start["botSeed"])
        self._notes: Dict[Any, Dict[str, List[Any]]] = {}  # By piece, and under None for the seat as a whole.
        self._due = 0.0

    def time_left_ms(self) -> float:
        """What is left of this turn's deadline and the bank together."""
        return max(0.0, (self._due - time.monotonic()) * 1000 - RESERVE_MS)

    def budget_left(self) -> float:
        """The instructions that are left this turn in the sandbox, and infinity anywhere else."""
        return int(self.time_left_ms() * INSTRUCTIONS_PER_MS) if INSTRUCTIONS_PER_MS else float("inf")

    def debug(
        self, text: object = None, *, dots: _Marks = (), lines: _Marks = (), piece: Union[int, str, None] = None
    ) -> None:
        """Text and marks that the viewer shows beside this round, to you alone. Calls add up.

        With `piece`, such as a robot's id, they belong to that piece.

        context.debug("hm", dots=[{"at": (3, 4), "color": "red"}], lines=[{"from": (1, 1), "to": (3, 4)}])
        """
        if isinstance(text, dict) and text and set(text) <= {"text", "dots", "lines", "piece"}:
            given: Dict[str, Any] = {"dots": dots, "lines": lines, "piece": piece, **text}
            return self.debug(**given)
        notes = self._notes.setdefault(None if piece is None else str(piece), {"text": [], "dots": [], "lines": []})
        if text is not None or not (dots or lines):
            notes["text"].append(str(text))
        notes["dots"].extend(dots)
        notes["lines"].extend(lines)

    def _take_notes(self) -> Dict[str, Any]:
        """This turn's, as an answer's `debug`."""
        pieces: Dict[Any, Any] = {id: {**notes, "text": "\n".join(notes["text"])} for id, notes in self._notes.items()}
        self._notes = {}
        debug = pieces.pop(None, {})
        if pieces:  # What is empty would use up the room that an army's notes have.
            debug["pieces"] = {id: {key: part for key, part in notes.items() if part} for id, notes in pieces.items()}
        return debug


_Context = Context  # For where a game's own Context hides this name.


class _Random(random.Random):
    """It can be called too, for a number from 0 up to 1, as TypeScript's context.random is."""

    def __call__(self) -> float:
        return self.random()
