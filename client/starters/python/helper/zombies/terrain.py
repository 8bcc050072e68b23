"""What a team remembers of the ground, as in client/sdk/zombies/terrain.ts."""

from functools import lru_cache
from typing import Dict, List, Optional, Tuple

from .geometry import _Square


@lru_cache(maxsize=None)
def _circle(radius: int) -> List[Tuple[int, int]]:
    """For each row from the top: how far it lies below the middle, and how far it reaches to either side."""
    reach = int(radius**0.5)
    return [(dy, int((radius - dy * dy) ** 0.5)) for dy in range(-reach, reach + 1)]


class zombies:
    class Terrain:
        """What a team remembers of the ground: each square as it was when last in sight."""

        width: int
        """The map's columns."""
        height: int
        """The map's rows."""

        def __init__(self, size: zombies.Size) -> None:
            self.width, self.height = size["width"], size["height"]
            self._views = 0
            self._shown_in = [0] * (self.width * self.height)  # The last view to show each square, counted from 1.
            # A tile holds only if the last view to show its square also listed it.
            self._tiles: Dict[int, Tuple[int, zombies.Tile]] = {}
            self._pile_squares: Dict[int, None] = {}  # Where parts were seen, in the order of that.
            self._piles: Optional[List[zombies.Tile]] = None

        def update(self, view: zombies.View) -> None:
            """Call it with each view."""
            self._views += 1
            self._piles = None
            self._look(view["robots"])
            views, tiles = self._views, self._tiles
            for tile in view["terrain"]:
                tiles[tile["index"]] = views, tile
                if tile["parts"] > 0:
                    self._pile_squares[tile["index"]] = None

        def age(self, square: _Square) -> float:
            """How many turns ago the square was in sight: 0 if it is now, and infinity if it never was."""
            index = self._index_of(square["x"], square["y"])
            shown_in = index >= 0 and index % 1 == 0 and self._shown_in[int(index)]
            return self._views - shown_in if shown_in else float("inf")

        def rubble_at(self, square: _Square) -> float:
            """The rubble on a square when it was last seen, or 0 if it never was."""
            tile = self._tile(self._index_of(square["x"], square["y"]))
            return tile["rubble"] if tile else 0

        def parts_at(self, square: _Square) -> float:
            """The parts on a square when it was last seen, or 0 if it never was."""
            tile = self._tile(self._index_of(square["x"], square["y"]))
            return tile["parts"] if tile else 0

        def piles(self) -> List[zombies.Tile]:
            """Every square that held parts when it was last seen."""
            return list(self._shared_piles())

        def _shared_piles(self) -> List[zombies.Tile]:
            if self._piles is None:
                self._piles = [tile for tile in map(self._tile, self._pile_squares) if tile and tile["parts"]]
                self._pile_squares = {tile["index"]: None for tile in self._piles}
            return self._piles

        def _index_of(self, x: int, y: int) -> int:
            """-1 off the map."""
            return y * self.width + x if 0 <= x < self.width and 0 <= y < self.height else -1

        def _tile(self, index: int) -> Optional[zombies.Tile]:
            listed = self._tiles.get(index)
            return listed[1] if listed and listed[0] == self._shown_in[listed[1]["index"]] else None

        def _look(self, robots: List[zombies.Robot]) -> None:
            """Marks what the team's robots see, a row of a circle at a time."""
            shown_in, width, height = self._shown_in, self.width, self.height
            now = [self._views] * width
            for robot in robots:
                if robot["buildTurnsLeft"] is None:
                    continue
                x, y, sight = robot["x"], robot["y"], zombies.STATS[robot["type"]]["sight"]
                if sight == float("inf"):
                    shown_in[:] = now * height
                    return
                for dy, half in _circle(sight):
                    if 0 <= y + dy < height:
                        row = (y + dy) * width
                        left = x - half if x > half else 0
                        right = x + half + 1 if x + half < width else width
                        shown_in[row + left : row + right] = now[left:right]
