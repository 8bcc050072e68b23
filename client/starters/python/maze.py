import ringside

RICE = 2


def act(view: ringside.maze.View, context: ringside.maze.Context) -> ringside.maze.Action:
    """Called once a round. Return "UP", "DOWN", "LEFT", "RIGHT", "EAT" or "SLEEP"."""
    maze, x, y = view["maze"], view["x"], view["y"]
    if maze[y][x] == RICE:
        return "EAT"
    # To do better: a pile of rice is worth a longer walk than one grain.
    moves = ringside.maze_path(maze, x, y, lambda x, y: maze[y][x] == RICE, context.random)
    return moves[0] if moves else "SLEEP"


ringside.run(act, game="maze")
