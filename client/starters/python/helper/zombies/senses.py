"""What one robot knows, as in client/sdk/zombies/senses.ts."""

from collections import deque
from typing import Any, Deque, Dict, List, Literal, Optional

from ..context import _Marks
from ..games import _INBOX_LIMIT
from .geometry import _Square


class _Senses:
    memory: Dict[Any, Any]
    """This robot's alone, for as long as it lives."""
    self: zombies.Robot
    """Its state after the orders given so far."""

    def __init__(self, army: zombies.Army) -> None:
        self.memory = {}
        self._army = army
        self._inbox: Deque[zombies.Signal] = deque(maxlen=_INBOX_LIMIT)

    def __getitem__(self, key: Literal["x", "y"]) -> int:
        """So that it serves as a square."""
        return self.self[key]

    @property
    def id(self) -> int:
        """It keeps this for life."""
        return self.self["id"]

    @property
    def type(self) -> zombies.RobotType:
        """What it is. Packing and unpacking change this at once."""
        return self.self["type"]

    @property
    def stats(self) -> zombies.Stats:
        """Its type's row of `STATS`."""
        return zombies.STATS[self.self["type"]]

    @property
    def x(self) -> int:
        """Its column, after the orders given so far."""
        return self.self["x"]

    @property
    def y(self) -> int:
        """Its row, after the orders given so far."""
        return self.self["y"]

    @property
    def team(self) -> zombies.Side:
        """Your team."""
        return self._army.setup["team"]

    @property
    def setup(self) -> zombies.Setup:
        """What the game told before the first turn."""
        return self._army.setup

    @property
    def round(self) -> int:
        """This round, from 0."""
        return self._army.context.round

    @property
    def night(self) -> bool:
        """Whether it is night, which comes only in Armageddon."""
        return self._army.night

    @property
    def parts(self) -> float:
        """The team's, less what this turn's orders spend."""
        return self._army.parts

    @property
    def robot_count(self) -> int:
        """The team's robots, with those under construction or ordered in this turn."""
        return len(self._army.friends)

    def random(self) -> float:
        """From 0 up to 1, and the same each time a seed is played."""
        return self._army.context.random.random()

    def debug(self, text: object = None, *, dots: _Marks = (), lines: _Marks = ()) -> None:
        """Text and marks that belong to this robot, which the viewer shows to you alone. Calls add up."""
        self._army.context.debug(text, dots=dots, lines=lines, piece=self.id)

    def can_sense(self, square: _Square) -> bool:
        """Whether a square is on the map and in this robot's own sight."""
        return self._distance_to(square) <= self.stats["sight"] and zombies.is_on_map(self._army.setup, square)

    def sense_hostiles(self, radius: Optional[float] = None) -> List[zombies.Robot]:
        """Enemies, zombies and dens in its sight, but for those that the attacks ordered so far will kill."""
        return self._in_sight(self._army.hostiles, radius)

    def sense_friends(self, radius: Optional[float] = None) -> List[zombies.Robot]:
        """The team's other robots in its sight, or within a squared radius. One ordered in this turn has the id 0."""
        return self._in_sight(self._army.friends, radius)

    def sense_neutrals(self, radius: Optional[float] = None) -> List[zombies.Robot]:
        """The neutral robots in its sight, or within a squared radius."""
        return self._in_sight(self._army.neutrals, radius)

    def sense_robot(self, square: _Square) -> Optional[zombies.Robot]:
        """Who stands on a square, if it is in this robot's sight."""
        return self._army.robot_at(square) if self.can_sense(square) else None

    def sense_rubble(self, square: _Square) -> Optional[float]:
        """The rubble on a square, or `None` out of sight and off the map."""
        return self._army.terrain.rubble_at(square) if self.can_sense(square) else None

    def sense_parts(self) -> List[zombies.Tile]:
        """The squares in sight that hold parts."""
        return self._within(self._army.terrain._shared_piles(), self.stats["sight"])

    def read_signals(self) -> List[zombies.Signal]:
        """Empties the inbox, oldest first. It holds signals of every team."""
        signals = list(self._inbox)
        self._inbox.clear()
        return signals

    def _distance_to(self, square: _Square) -> int:
        return zombies.distance(self.self, square)

    def _in_sight(self, robots: List[zombies.Robot], radius: Optional[float]) -> List[zombies.Robot]:
        me, sight = self.self, self.stats["sight"]
        near = self._within(robots, sight if radius is None else min(radius, sight))
        return [robot for robot in near if robot["health"] > 0 and robot is not me]

    def _within(self, things: List[Any], radius: float) -> List[Any]:
        """Each robot asks this of every other, so a cheap test of the column comes first."""
        x, y = self.self["x"], self.self["y"]
        reach = int(min(max(radius, 0) ** 0.5, self._army.terrain.width))
        left, right = x - reach, x + reach
        return [
            thing
            for thing in things
            if left <= thing["x"] <= right and (dx := thing["x"] - x) * dx + (dy := thing["y"] - y) * dy <= radius
        ]
