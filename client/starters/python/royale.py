import ringside


def act(view: ringside.royale.View, context: ringside.royale.Context) -> ringside.royale.Action:
    """Called once a round. Return "N", "NE", "SE", "S", "SW", "NW", "WAIT" or {"shoot": seat}."""
    if view["escape"]:
        return view["escape"]
    if view["targets"]:
        return {"shoot": view["targets"][0]}
    # To do better: view["medkits"] heal you, and bushes hide you.
    moves = ringside.royale_moves(view, context)
    return context.random.choice(moves) if moves else "WAIT"


ringside.run(act, game="royale")
