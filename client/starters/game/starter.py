from typing import Any

import ringside


def act(view: Any, context: ringside.Context[Any]) -> Any:
    """Called at each of your turns. Return one of view["open"]: anything else loses the match."""
    # To do better: view["board"][y][x] is a seat or None, and yours is context.seat.
    return context.random.choice(view["open"])


ringside.run(act, game="GAME")
