"""A team's picture of the turn, as in client/sdk/zombies/army.ts and team-state.ts."""

from typing import Any, Callable, Dict, List, Optional

from .geometry import _Square


class zombies:
    class Army:
        """A team's state, as it will be once the orders so far are carried out, with a controller for each robot."""

        robots: List[zombies.Controller]
        """In turn order, which is also the order in which to command them. Some may be under construction."""
        setup: zombies.Setup
        """What the game told before the first turn."""
        terrain: zombies.Terrain
        """What the team remembers of the ground."""
        context: zombies.Context
        """The one that `update` was last given."""
        night: bool
        """Whether it is night, which comes only in Armageddon."""
        parts: float
        """The team's, less what this turn's orders spend."""
        friends: List[zombies.Robot]
        """The team's robots, with those ordered in this turn to be built or activated. Until they exist, their id is 0."""
        hostiles: List[zombies.Robot]
        """Enemies, zombies and dens in any robot's sight. The `health` of each falls as attacks are ordered."""
        neutrals: List[zombies.Robot]
        """The neutral robots in any robot's sight, which an archon can activate."""
        orders: zombies.Action
        """The action to answer with."""

        def __init__(self, setup: zombies.Setup) -> None:
            self.setup, self.terrain = setup, zombies.Terrain(setup)
            self.night, self.parts = False, 0
            self.robots, self.friends, self.hostiles, self.neutrals, self.orders = [], [], [], [], {}
            self._occupants: Dict[int, zombies.Robot] = {}  # By square.
            self._controllers: Dict[int, zombies.Controller] = {}  # By id.

        def update(self, view: zombies.View, context: zombies.Context) -> None:
            """Call it first in each turn. The view is left as it is."""
            self.context, self.night, self.parts = context, view["night"], view["parts"]
            self.terrain.update(view)
            self.friends, self.hostiles, self.neutrals, self.orders, self._occupants = [], [], [], {}, {}
            for robot in view["robots"]:
                self._add(robot.copy())
            controllers = {}
            for state in self.friends:
                controller = controllers[state["id"]] = self._controllers.get(state["id"]) or zombies.Controller(self)
                controller._begin_turn(state)
            self._controllers, self.robots = controllers, list(controllers.values())
            self._deliver(view)

        def robot_at(self, square: _Square) -> Optional[zombies.Robot]:
            """Who stands on a square in the team's sight, after the orders so far."""
            return self._occupants.get(self.terrain._index_of(square["x"], square["y"]))

        def _deliver(self, view: zombies.View) -> None:
            own = self._controllers
            audiences = [[own[id]._inbox for id in ids if id in own] for ids in view["listeners"]]
            for heard in view["signals"]:
                signal: Any = heard.copy()
                for inbox in audiences[signal.pop("heardBy")]:
                    inbox.append(signal)

        def _can_stand_at(self, x: int, y: int, stats: zombies.Stats) -> bool:
            index = self.terrain._index_of(x, y)
            if index < 0 or index in self._occupants:
                return False
            tile = self.terrain._tile(index)
            return not tile or tile["rubble"] < zombies.BLOCKING_RUBBLE or stats["ignoresRubble"]

        def _add(self, robot: zombies.Robot) -> None:
            if robot["team"] == self.setup["team"]:
                self.friends.append(robot)
            else:
                (self.neutrals if robot["team"] == "neutral" else self.hostiles).append(robot)
            self._occupants[self.terrain._index_of(robot["x"], robot["y"])] = robot

        def _relocate(self, robot: zombies.Robot, square: zombies.Square) -> None:
            self._occupants.pop(self.terrain._index_of(robot["x"], robot["y"]), None)
            robot["x"], robot["y"] = square["x"], square["y"]
            self._occupants[self.terrain._index_of(robot["x"], robot["y"])] = robot

    @staticmethod
    def per_robot(
        run: Callable[[zombies.Controller], object],
    ) -> Callable[[zombies.View, zombies.Context], zombies.Action]:
        """An `act` from one function that each finished robot runs in its turn, as in the original contest."""

        def act(view: zombies.View, context: zombies.Context) -> zombies.Action:
            if "army" not in context.memory:
                context.memory["army"] = zombies.Army(context.setup)
            army: zombies.Army = context.memory["army"]
            army.update(view, context)
            for robot in army.robots:
                if robot.can_act():
                    run(robot)
            return army.orders

        return act
