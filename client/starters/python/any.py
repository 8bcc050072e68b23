from typing import Any

import ringside


def act(view: Any, context: ringside.Context[Any]) -> Any:
    """Called once a round. Return an action, as the game's rules describe it; None idles."""
    if context.round == 0:
        print(view)
    return None


ringside.run(act, game="GAME")
