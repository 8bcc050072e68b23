"""Commands one robot, as client/sdk/zombies/controller.ts does.

Each sum keeps the order of shared/games/zombies/formulas.ts, since the last bit decides whether a delay is below 1.
"""

from typing import Any, List, Optional, Sequence

from ..games import _ACTIVATE_RANGE, _MESSAGES_A_TURN, _PLAIN_SIGNALS_A_TURN, _STEPS
from .geometry import _Square, _Way
from .senses import _Senses


def _damage_of(attacker: zombies.Robot, victim: zombies.Robot) -> float:
    is_undead = zombies.STATS[victim["type"]]["risesAs"] is None
    damage = attacker["damage"] * 2 if attacker["type"] == "guard" and is_undead else attacker["damage"]
    return damage - 4 if victim["type"] == "guard" and damage > 10 else damage


class zombies:
    class Controller(_Senses):
        """Commands one robot.

        An action that cannot be done gives no order and returns `False`, so a bot that acts only through a controller
        never acts on a cooldown. An order may still be skipped, as when an enemy takes the square first.
        """

        def _begin_turn(self, state: zombies.Robot) -> None:
            self.self = state
            self._has_repaired = self._has_quit = False
            self._plain_signals = self._messages = 0

        def can_act(self) -> bool:
            """Whether it can be given orders: not while under construction, nor after `disintegrate` or `resign`."""
            return self.self["buildTurnsLeft"] == 0 and not self._has_quit

        def is_core_ready(self) -> bool:
            """Whether its delay lets it move, clear, build or activate now."""
            return self.self["coreDelay"] < 1 and self.can_act()

        def is_weapon_ready(self) -> bool:
            """Whether its delay lets it attack now."""
            return self.self["weaponDelay"] < 1 and self.can_act()

        def can_move(self, direction: zombies.Direction) -> bool:
            """Whether it is ready, and the square that way is on the map, free and not blocked by rubble."""
            return self.is_core_ready() and (stats := self.stats)["moveDelay"] > 0 and self._is_open(direction, stats)

        def move(self, *directions: zombies.Direction) -> bool:
            """Takes a step. Of several directions, it takes the first that is open when its turn comes."""
            ways: List[zombies.Direction] = [way for way in directions if self.can_move(way)]
            if not ways:
                return False
            stats, square = self.stats, zombies.neighbour(self.self, ways[0])
            diagonal = 1.4 if _STEPS[ways[0]][2] % 2 else 1
            is_slow = self._army.terrain.rubble_at(square) >= zombies.SLOWING_RUBBLE and not stats["ignoresRubble"]
            slow = 2 if is_slow else 1
            self._pay_with_core(stats["moveDelay"] * diagonal * slow, stats["cooldown"] * slow)
            self._army._relocate(self.self, square)
            return self._give({"do": "move", "dir": ways[0] if len(ways) == 1 else ways})

        def can_attack(self, target: _Square) -> bool:
            """Whether its weapon is ready, and the target is in range."""
            if not self.is_weapon_ready():
                return False
            stats = self.stats
            return stats["range"] > 0 and stats["minRange"] <= self._distance_to(target) <= stats["range"]

        def attack(self, target: _Square) -> bool:
            """A robot from this turn's senses is hit wherever in range it has moved to. Any other target is a square."""
            if not self.can_attack(target):
                return False
            me, stats, victim = self.self, self.stats, self._army.robot_at(target)
            me["weaponDelay"] += stats["attackDelay"]
            me["coreDelay"] = max(me["coreDelay"], stats["cooldown"])
            if victim:
                victim["health"] -= _damage_of(me, victim)
            if victim and victim is target and victim["id"] > 0:
                return self._give({"do": "attack", "target": victim["id"]})
            return self._give({"do": "attack", "at": [target["x"], target["y"]]})

        def can_clear(self, direction: _Way) -> bool:
            """Whether it is ready and of a type that clears, and there is rubble that way."""
            if not self.is_core_ready() or self.type in ("turret", "ttm", "den"):
                return False
            return self._army.terrain.rubble_at(zombies.neighbour(self.self, direction)) > 0

        def clear(self, direction: _Way) -> bool:
            """Clears some of the rubble on a square beside it, or on its own."""
            if not self.can_clear(direction):
                return False
            self._pay_with_core(self.stats["moveDelay"], self.stats["cooldown"])
            return self._give({"do": "clear", "dir": direction})

        def can_build(self, type: zombies.Buildable, direction: zombies.Direction) -> bool:
            """Whether it is a ready archon, the team has the parts, and the square that way is open."""
            stats = zombies.STATS[type]
            is_affordable = stats["buildTime"] > 0 and self.parts >= stats["cost"]
            return self.type == "archon" and self.is_core_ready() and is_affordable and self._is_open(direction, stats)

        def build(self, type: zombies.Buildable, *directions: zombies.Direction) -> bool:
            """Builds a robot. Of several directions, it builds in the first that is open when its turn comes."""
            ways: List[zombies.Direction] = [way for way in directions if self.can_build(type, way)]
            if not ways:
                return False
            stats = zombies.STATS[type]
            self._pay_with_core(stats["buildTime"], stats["buildTime"])
            self._army.parts -= stats["cost"]
            self._expect_recruit(type, zombies.neighbour(self.self, ways[0]), stats["buildTime"])
            return self._give({"do": "build", "dir": ways[0] if len(ways) == 1 else ways, "type": type})

        def can_activate(self, square: _Square) -> bool:
            """Whether it is a ready archon, and a neutral robot stands on that square beside it."""
            other = self._army.robot_at(square)
            if not other or other["team"] != "neutral":
                return False
            return self.type == "archon" and self.is_core_ready() and self._distance_to(square) <= _ACTIVATE_RANGE

        def activate(self, square: _Square) -> bool:
            """Makes the neutral robot on a square one of the team."""
            neutral = self._army.robot_at(square)
            if not neutral or not self.can_activate(square):
                return False
            self.self["coreDelay"] += 2
            self._army.neutrals = [other for other in self._army.neutrals if other is not neutral]
            self._expect_recruit(neutral["type"], square, 0)
            return self._give({"do": "activate", "at": [square["x"], square["y"]]})

        def can_repair(self, square: _Square) -> bool:
            """Whether it is an archon that has not repaired in this turn, and a friend in range, no archon, stands there."""
            patient = self._army.robot_at(square)
            if not patient or patient["team"] != self.team or patient["type"] == "archon":
                return False
            is_near = self._distance_to(square) <= zombies.REPAIR_RANGE
            return self.type == "archon" and self.can_act() and not self._has_repaired and is_near

        def repair(self, square: _Square) -> bool:
            """Gives 1 health to the friend on a square. It adds no delay."""
            patient = self._army.robot_at(square)
            if not patient or not self.can_repair(square):
                return False
            patient["health"] = min(patient["maxHealth"], patient["health"] + 1)
            self._has_repaired = True
            return self._give({"do": "repair", "at": [square["x"], square["y"]]})

        def signal(self, radius: int, message: Optional[Sequence[int]] = None) -> bool:
            """Others read it in the next round. It adds a little to both delays, so signal after acting."""
            if not (self.can_act() and 0 <= radius < 2**53 and radius % 1 == 0 and self._count_signal(message)):
                return False
            self._pay_with_both(0.05 + 0.03 * max(0, radius / self.stats["sight"] - 2))
            if message is None:
                return self._give({"do": "signal", "radius": int(radius)})
            return self._give({"do": "signal", "radius": int(radius), "message": [int(number) for number in message]})

        def pack(self) -> bool:
            """Turns a turret into a `ttm`, which can move but not attack."""
            return self._transform("turret", "ttm") and self._give({"do": "pack"})

        def unpack(self) -> bool:
            """Turns a `ttm` back into a turret."""
            return self._transform("ttm", "turret") and self._give({"do": "unpack"})

        def disintegrate(self) -> bool:
            """Destroys this robot."""
            return self._quit() and self._give({"do": "disintegrate"})

        def resign(self) -> bool:
            """Gives up the match for the whole team."""
            return self._quit() and self._give({"do": "resign"})

        def _is_open(self, direction: zombies.Direction, stats: zombies.Stats) -> bool:
            dx, dy, _ = _STEPS[direction]
            return self._army._can_stand_at(self.self["x"] + dx, self.self["y"] + dy, stats)

        def _pay_with_core(self, delay: float, cooldown: float) -> None:
            self.self["coreDelay"] += delay
            self.self["weaponDelay"] = max(self.self["weaponDelay"], cooldown)

        def _pay_with_both(self, delay: float) -> None:
            self.self["coreDelay"] += delay
            self.self["weaponDelay"] += delay

        def _count_signal(self, message: Optional[Sequence[int]]) -> bool:
            """Whether it may send one more of this kind."""
            if message is None:
                self._plain_signals += 1
                return self._plain_signals <= _PLAIN_SIGNALS_A_TURN
            fits = len(message) == 2 and all(-(2**31) <= number < 2**31 and number % 1 == 0 for number in message)
            if not fits or self.type not in ("archon", "scout"):
                return False
            self._messages += 1
            return self._messages <= _MESSAGES_A_TURN

        def _transform(self, old: zombies.RobotType, new: zombies.RobotType) -> bool:
            if not self.can_act() or self.type != old:
                return False
            self.self["type"] = new
            self._pay_with_both(10)
            return True

        def _quit(self) -> bool:
            if not self.can_act():
                return False
            self._has_quit = True
            return True

        def _expect_recruit(self, type: zombies.RobotType, square: _Square, turns_left: int) -> None:
            stats = zombies.STATS[type]
            recruit: Any = dict(id=0, team=self.team, type=type, x=square["x"], y=square["y"])
            recruit.update(health=stats["health"], maxHealth=stats["health"], damage=stats["damage"])
            recruit.update(coreDelay=0, weaponDelay=0, zombieInfection=0, viperInfection=0)
            recruit.update(coreReady=False, weaponReady=False, buildTurnsLeft=turns_left)
            self._army._add(recruit)

        def _give(self, order: zombies.Order) -> bool:
            self.self["coreReady"], self.self["weaponReady"] = self.is_core_ready(), self.is_weapon_ready()
            self._army.orders.setdefault(self.id, []).append(order)
            return True
