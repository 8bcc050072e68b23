"""Small helpers for a first bot in each game."""

import random
from typing import Any, Callable, Dict, List, Mapping, Optional, Sequence

from .games import _STEPS, maze, royale, zombies
from .observations import _ROYALE_STEPS


def maze_path(
    maze: Sequence[Sequence[int]],
    x: int,
    y: int,
    is_goal: Callable[[int, int], object],
    chance: Optional[random.Random] = None,
) -> Optional[List[maze.Move]]:
    """The moves to the nearest cell for which is_goal(x, y) holds: [] if already there, None if there is none."""
    steps: List[Any] = [("UP", 0, -1), ("DOWN", 0, 1), ("LEFT", -1, 0), ("RIGHT", 1, 0)]
    if chance:
        chance.shuffle(steps)
    came: Dict[Any, Any] = {(x, y): None}
    queue = [(x, y)]
    for here in queue:
        if is_goal(*here):
            moves = []
            while came[here]:
                here, move = came[here]
                moves.append(move)
            return moves[::-1]
        for move, dx, dy in steps:
            x, y = here[0] + dx, here[1] + dy
            if 0 <= y < len(maze) and 0 <= x < len(maze[y]) and maze[y][x] != 1 and (x, y) not in came:
                came[x, y] = here, move
                queue.append((x, y))
    return None


def royale_moves(view: royale.View, context: royale.Context) -> List[royale.Move]:
    """The moves that lead neither into a wall nor into a zone that is warned or closed."""
    terrain, zone_of, moves = context.setup["terrain"], context.setup["zoneOf"], []
    for move, (dx, dy) in _ROYALE_STEPS.items():
        x, y = view["x"] + dx, view["y"] + dy
        if 0 <= y < len(terrain) and 0 <= x < len(terrain[y]) and terrain[y][x] != 1:
            if view["zones"][zone_of[y][x]]["status"] == "open":
                moves.append(move)
    return moves


def zombies_distance(a: zombies.Square, b: zombies.Square) -> int:
    """Squared, as all ranges in that game are."""
    return (a["x"] - b["x"]) ** 2 + (a["y"] - b["y"]) ** 2


def zombies_ways(
    robot: zombies.Robot, view: zombies.View, context: zombies.Context, orders: Mapping[int, Any]
) -> List[zombies.Direction]:
    """The directions in which a robot can step or build after the orders given so far, in random order."""
    taken = {(other["x"], other["y"]) for other in view["robots"]}
    taken.update((tile["x"], tile["y"]) for tile in view["terrain"] if tile["rubble"] >= 100)
    for other in view["robots"]:
        for order in orders.get(other["id"], []):
            if order["do"] in ("move", "build"):
                way = order["dir"] if isinstance(order["dir"], str) else order["dir"][0]
                taken.add((other["x"] + _STEPS[way][0], other["y"] + _STEPS[way][1]))
    ways = []
    for way in zombies.DIRECTIONS:
        dx, dy, _ = _STEPS[way]
        x, y = robot["x"] + dx, robot["y"] + dy
        if 0 <= x < context.setup["width"] and 0 <= y < context.setup["height"] and (x, y) not in taken:
            ways.append(way)
    context.random.shuffle(ways)
    return ways
