import ringside

SOLDIER_COST, SOLDIER_RANGE = 30, 13


def act(view, context):
    """Called once a round. Return {robot id: [order, ...]}. A robot that acts before it is ready dies."""
    team, parts, orders = context.setup["team"], view["parts"], {}
    foes = [other for other in view["robots"] if other["team"] not in (team, "neutral")]
    for robot in (own for own in view["robots"] if own["team"] == team):
        near = [foe for foe in foes if ringside.zombies_distance(robot, foe) <= SOLDIER_RANGE]
        ways = ringside.zombies_ways(robot, view, context, orders)
        can_go = robot["coreReady"] and len(ways) >= 3  # In a crowd, others may take the last free squares first.
        # To do better: keep your soldiers together, and your archons behind them.
        if robot["type"] == "soldier" and robot["weaponReady"] and near:
            orders[robot["id"]] = [{"do": "attack", "at": [near[0]["x"], near[0]["y"]]}]
        elif robot["type"] == "soldier" and can_go:
            orders[robot["id"]] = [{"do": "move", "dir": ways}]
        elif robot["type"] == "archon" and can_go and parts >= SOLDIER_COST:
            orders[robot["id"]] = [{"do": "build", "dir": ways, "type": "soldier"}]
            parts -= SOLDIER_COST
    return orders


ringside.run(act, game="zombies")
