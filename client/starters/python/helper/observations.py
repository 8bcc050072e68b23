"""What ringside_env.py shows a policy in training, in plain lists, for the bot that the policy becomes."""

from typing import Any, Dict, List, Sequence, Tuple

from .games import maze, royale

_ROYALE_STEPS: Dict[Any, Any] = dict(N=(0, -1), NE=(1, -1), SE=(1, 0), S=(0, 1), SW=(-1, 1), NW=(-1, 0))


def _is_open(grid: Sequence[Sequence[int]], x: int, y: int) -> bool:
    return 0 <= y < len(grid) and 0 <= x < len(grid[y]) and grid[y][x] != 1


def maze_observation(view: maze.View) -> Tuple[List[List[List[int]]], List[int]]:
    """The observation and the action mask that ringside_env.py gives for this view."""
    grid, x, y = view["maze"], view["x"], view["y"]
    walls, rice = ([[int(cell == kind) for cell in row] for row in grid] for kind in (1, 2))
    me, rivals = ([[0] * len(row) for row in grid] for _ in range(2))
    me[y][x] = 1
    for other in view["others"]:
        rivals[other["y"]][other["x"]] = 1
    moves = [int(_is_open(grid, x + dx, y + dy)) for dx, dy in ((0, -1), (0, 1), (-1, 0), (1, 0))]
    return [walls, rice, me, rivals], [*moves, rice[y][x], 1]


def maze_action(number: int) -> maze.Action:
    """The action that has this number in ringside_env.py."""
    actions: List[maze.Action] = ["UP", "DOWN", "LEFT", "RIGHT", "EAT", "SLEEP"]
    return actions[number]


def royale_observation(view: royale.View, setup: royale.Setup) -> Tuple[List[float], List[int]]:
    """The observation and the action mask that ringside_env.py gives for this view."""
    terrain, x, y = setup["terrain"], view["x"], view["y"]
    values = [0.0] * (6 * 15 * 15)

    def mark(plane, at_x, at_y):
        values[(plane * 15 + at_y - y + 7) * 15 + at_x - x + 7] = 1.0

    def towards(cell, scale):
        return [(cell["x"] - x) / scale, (cell["y"] - y) / scale]

    def body(bot):
        return [max(0, bot["health"]) / 150, bot["cooldown"] / 2]

    for at_y in range(y - 7, y + 8):
        for at_x in range(x - 7, x + 8):
            if not _is_open(terrain, at_x, at_y):
                mark(0, at_x, at_y)
                continue
            if terrain[at_y][at_x] == 2:
                mark(1, at_x, at_y)
            status = view["zones"][setup["zoneOf"][at_y][at_x]]["status"]
            if status != "open":
                mark(2 if status == "warned" else 3, at_x, at_y)
    for medkit in view["medkits"]:
        mark(4, medkit["x"], medkit["y"])

    zone, middle = view["zones"][view["zone"]], (len(terrain) - 1) / 2
    values += [*body(view), len(view["alive"]) / 16, *towards({"x": middle, "y": middle}, middle)]
    values += [(zone["closesIn"] or 0) / setup["warningRounds"], min(1.0, zone["damage"] / 150)]
    values += [float(move == view["escape"]) for move in _ROYALE_STEPS]
    values += [1.0, *towards(view["shots"][0], 12)] if view["shots"] else [0.0] * 3
    for other in view["others"]:
        mark(5, other["x"], other["y"])
        values += [1.0, *towards(other, 7), *body(other)]
    values += [0.0] * 5 * (15 - len(view["others"]))
    moves = [int(_is_open(terrain, x + dx, y + dy)) for dx, dy in _ROYALE_STEPS.values()]
    return values, [*moves, 1, *(int(rival < len(view["targets"])) for rival in range(15))]


def royale_action(number: int, view: royale.View) -> royale.Action:
    """The action that has this number in ringside_env.py, where 7 is a shot at the nearest bot in sight."""
    actions: List[Any] = [*_ROYALE_STEPS, "WAIT", *({"shoot": other["seat"]} for other in view["others"])]
    return actions[number] if number < len(actions) else "WAIT"
