import ringside
from ringside import zombies


def run(robot: zombies.Controller) -> None:
    """Called once a round for each of your robots. An action that cannot be done does nothing, and returns False."""
    for foe in robot.sense_hostiles():
        if robot.attack({"x": foe["x"], "y": foe["y"]}):
            return
    first = int(robot.random() * 8)
    ways = zombies.DIRECTIONS[first:] + zombies.DIRECTIONS[:first]
    # In a crowd, others may take the last free squares first.
    if sum(robot.can_move(way) for way in ways) < 3:
        return
    # To do better: keep your soldiers together, and your archons behind them.
    if robot.type == "archon":
        robot.build("soldier", *ways)
    else:
        robot.move(*ways)


ringside.run(zombies.per_robot(run), game="zombies")
