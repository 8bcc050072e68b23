import ringside


def act(view, context):
    """Called once a round. Return "N", "NE", "SE", "S", "SW", "NW", "WAIT" or {"shoot": seat}."""
    if view["escape"]:
        return view["escape"]
    if view["targets"]:
        return {"shoot": view["targets"][0]}
    # To do better: view["medkits"] heal you, and bushes hide you.
    return context.random.choice(ringside.royale_moves(view, context) or ["WAIT"])


ringside.run(act, game="royale")
