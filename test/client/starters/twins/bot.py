"""Uses every member of the helper for zombies, and notes each answer. bot.mjs is the same, line for line."""

import json

import ringside
from ringside import zombies

DIRECTIONS, BUILDABLE, STATS = zombies.DIRECTIONS, zombies.BUILDABLE, zombies.STATS
distance, heading, neighbour, turn = zombies.distance, zombies.heading, zombies.neighbour, zombies.turn
seed, answers = 0, []


def finite(number):
    return -1 if number == float("inf") else number


def ids(robots):
    return [robot["id"] for robot in robots]


def nearest(robot, squares):
    return min(squares, key=lambda square: distance(robot, square), default=None)


def roll(sides):
    global seed
    seed = seed * 48271 % 2147483647
    return seed % sides


def note(*values):
    answers.append(json.dumps(values))


def sense(robot):
    square = {"x": robot.x + roll(17) - 8, "y": robot.y + roll(17) - 8}
    way, radius, chance = DIRECTIONS[roll(8)], roll(60) - 2, robot.random()
    note(robot.id, robot.type, robot.team, robot.round, robot.night, robot.parts, robot.robot_count, chance < 1)
    note(finite(robot.stats["sight"]), robot.setup["width"], zombies.is_on_map(robot.setup, square), turn(way, -roll(20)))
    note(ids(robot.sense_hostiles(radius)), ids(robot.sense_friends(radius)), ids(robot.sense_neutrals(radius)))
    note(robot.can_sense(square), robot.sense_robot(square), robot.sense_rubble(square), len(robot.sense_parts()))
    note(robot.can_move(way), robot.can_clear(way), robot.can_build(BUILDABLE[roll(5)], way), robot.can_attack(square))
    note(robot.can_repair(square), robot.can_activate(square), robot.is_core_ready(), robot.is_weapon_ready())
    if roll(4) > 0:
        return
    signals = robot.read_signals()
    note(len(signals), signals[0] if signals else None, signals[-1] if signals else None)
    calls = [signal for signal in signals if signal["team"] == robot.team and signal["message"]]
    robot.memory["call"] = calls[-1] if calls else robot.memory.get("call")


def lead(robot):
    for friend in robot.sense_friends(zombies.REPAIR_RANGE + 2)[-3:]:
        note(robot.repair(friend))
    for neutral in robot.sense_neutrals():
        note(robot.activate(neutral))
    robot.memory["plan"] = robot.memory.get("plan") or BUILDABLE[[4, 0, 1, 1, 2, 2, 3][roll(7)]]
    if robot.build(robot.memory["plan"], *DIRECTIONS[roll(8) :]):
        robot.memory["plan"] = None


def fight(robot):
    hostiles = robot.sense_hostiles()
    for foe in hostiles:
        note(robot.attack(foe if roll(3) else {"x": foe["x"], "y": foe["y"]}))
    if roll(40) == 0:
        note(robot.attack(neighbour(robot, DIRECTIONS[roll(8)])))
    if roll(25) == 0:
        note(robot.pack() or robot.unpack())
    if roll(300) == 0:
        note(robot.disintegrate(), robot.can_act(), robot.disintegrate())
    starts = robot.setup["archons"][zombies.opponent_of(robot.team)]
    return nearest(robot, hostiles) or robot.memory.get("call") or next(iter(starts), None)


def walk(robot, goal):
    ahead = heading(robot, goal) if goal and roll(5) else DIRECTIONS[roll(8)]
    rubble = robot.sense_rubble(neighbour(robot, ahead)) or 0
    if rubble >= (zombies.SLOWING_RUBBLE if roll(2) else zombies.BLOCKING_RUBBLE):
        note(robot.clear(ahead))
    if roll(9) == 0:
        note(robot.clear("HERE"))
    note(robot.move(ahead, turn(ahead, 1), turn(ahead, -1)))


def call(robot):
    if roll(15) == 0:
        note(robot.signal(roll(300), (robot.x, -robot.y)) or robot.signal(roll(300)))
    if roll(50) == 0:
        note(robot.signal(-1), robot.signal(1.5), robot.signal(1, (2**31, 0)), robot.signal(1, [1]))
    if roll(200) == 0:
        for i in range(22):
            note(robot.signal(9, (i, i)), robot.signal(9))


def run(robot):
    sense(robot)
    if robot.type == "archon":
        lead(robot)
    walk(robot, nearest(robot, robot.sense_neutrals() + robot.sense_parts()) if robot.type == "archon" else fight(robot))
    call(robot)
    if robot.round == robot.setup["rounds"] - 3:
        note(robot.resign())
    if roll(9) == 0:
        robot.debug({"text": robot.type, "dots": [{"at": (robot.x, robot.y)}]})
    note(robot.self)


def survey(army, alone):
    terrain = army.terrain
    for _ in range(20):
        square = {"x": roll(terrain.width + 2) - 1, "y": roll(terrain.height + 2) - 1}
        robot = army.robot_at(square)
        note(finite(terrain.age(square)), terrain.rubble_at(square), terrain.parts_at(square), robot and robot["id"])
    middle = {"x": army.setup["width"] / 2, "y": army.setup["height"] / 2}
    note(finite(alone.age(middle)), alone.rubble_at(middle), roll(5) or [pile["index"] for pile in terrain.piles()])
    note(ids(army.robots), ids(army.friends), ids(army.neutrals), [foe["health"] for foe in army.hostiles])
    note(army.night, army.parts, army.context.round, STATS[BUILDABLE[roll(5)]])


team = zombies.per_robot(run)


def act(view, context):
    global seed, answers
    seed, answers = context.round + 1000, []
    if not context.memory:
        context.memory.update(army=zombies.Army(context.setup), terrain=zombies.Terrain(context.setup))
    team(view, context)
    context.memory["terrain"].update(view)
    survey(context.memory["army"], context.memory["terrain"])
    context.debug(f"[{','.join(answers)}]")
    return context.memory["army"].orders


ringside.run(act, game="zombies")
