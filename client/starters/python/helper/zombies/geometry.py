"""Squares and directions, as in shared/games/zombies/geometry.ts."""

from typing import Literal, Union

from ..games import _STEPS

_Square = Union["zombies.Square", "zombies.Controller"]
_Way = Union["zombies.Direction", Literal["HERE"]]


class zombies:
    @staticmethod
    def distance(a: _Square, b: _Square) -> int:
        """Squared, like every distance, range and radius in the game."""
        dx, dy = a["x"] - b["x"], a["y"] - b["y"]
        return dx * dx + dy * dy

    @staticmethod
    def heading(start: _Square, goal: _Square) -> zombies.Direction:
        """The direction that points most nearly from one square to another."""
        dx, dy = goal["x"] - start["x"], goal["y"] - start["y"]
        if abs(dx) >= 2.414 * abs(dy):
            return "E" if dx > 0 else "W"
        if abs(dy) >= 2.414 * abs(dx):
            return "S" if dy > 0 else "N"
        if dy > 0:
            return "SE" if dx > 0 else "SW"
        return "NE" if dx > 0 else "NW"

    @staticmethod
    def turn(direction: zombies.Direction, eighths: int) -> zombies.Direction:
        """Turns right by eighths of a circle, or left by a negative number of them."""
        return zombies.DIRECTIONS[(_STEPS[direction][2] + eighths) & 7]

    @staticmethod
    def neighbour(square: _Square, direction: _Way) -> zombies.Square:
        """The square one step away, which may be off the map."""
        dx, dy, _ = _STEPS[direction]
        return {"x": square["x"] + dx, "y": square["y"] + dy}

    @staticmethod
    def is_on_map(size: zombies.Size, square: _Square) -> bool:
        """Whether a square lies on the map. The setup serves as its size."""
        return 0 <= square["x"] < size["width"] and 0 <= square["y"] < size["height"]

    @staticmethod
    def opponent_of(side: zombies.Side) -> zombies.Side:
        """The other team that a bot commands."""
        return "B" if side == "A" else "A"
