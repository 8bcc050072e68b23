import ringside


def act(view, context: ringside.Context):
    """Called once a round. Return an action, as the game's rules describe it; None idles."""
    if context.round == 0:
        print(view)
    return None


ringside.run(act, game="GAME")
