"""Many agents in one match, with PettingZoo's parallel API."""

import importlib.util

import numpy as np

from .process import RingsideError
from .rules import _checked_seed, _Closing, _next_seed, _Rules, _settings_of, _whole

if importlib.util.find_spec("pettingzoo"):  # Its wrappers accept only its own subclasses.
    from pettingzoo import ParallelEnv as _Parallel
else:
    _Parallel = object


def parallel_env(game, seats=None, opponents=(), **settings):
    """An environment with PettingZoo's parallel API, whose agents are "player_0", "player_1" and so on.

    `seats` is by default the game's usual number. Any `opponents` take the last of them, and you play the rest.
    The top of this file lists the other settings.
    """
    settings = _settings_of(game, None, opponents or (), **settings)
    if seats is not None:
        bots = len(settings["opponents"])
        settings["agents"] = _whole("seats", seats, bots + 1) - bots
    return ParallelEnv(settings)


class ParallelEnv(_Closing, _Parallel):
    """What parallel_env gives."""

    render_mode = None

    def __init__(self, settings):
        self._rules = _Rules(settings)
        self.metadata = {"name": f"ringside_{settings['game']}_v0", "render_modes": [], "is_parallelizable": True}
        self.possible_agents = [f"player_{index}" for index in range(self._rules.agents)]
        self.agents = []
        self.observation_spaces, self.action_spaces = {}, {}
        for agent in self.possible_agents:
            self.observation_spaces[agent], self.action_spaces[agent] = self._rules.spaces()
        self.np_random = np.random.default_rng()
        self._to_move = []

    @property
    def num_agents(self):
        return len(self.agents)

    @property
    def max_num_agents(self):
        return len(self.possible_agents)

    @property
    def unwrapped(self):
        return self

    def observation_space(self, agent):
        return self.observation_spaces[agent]

    def action_space(self, agent):
        return self.action_spaces[agent]

    def reset(self, seed=None, options=None):
        """Gives observations and infos by agent. `options` is ignored."""
        seed = _checked_seed(seed)
        if seed is not None:
            self.np_random = np.random.default_rng(seed)
        seed = _next_seed(seed, self.np_random)
        rows = self._rules.play([str(seed)])
        self.agents = list(self.possible_agents)
        observations, _, _, _, infos = self._by_agent(rows)
        return observations, {agent: {**info, "seed": seed} for agent, info in infos.items()}

    def step(self, actions):
        """Takes an action for each agent whose info has `to_move`, and ignores those of the others."""
        for agent in actions:
            if agent not in self.possible_agents:
                raise ValueError(f"There is no agent {agent!r}; the agents are {', '.join(self.possible_agents)}.")
        if not self.agents:
            if actions:
                raise RingsideError("No episode is under way: call reset().")
            return {}, {}, {}, {}, {}
        for agent in self._to_move:
            if agent not in actions:
                raise ValueError(f"{agent} has a turn, and was given no action; None idles.")
        order = [self._rules.check(actions[agent]) if agent in self._to_move else None for agent in self.possible_agents]
        step = self._by_agent(self._rules.play([order]))
        _, _, terminations, truncations, _ = step
        self.agents = [agent for agent in self.agents if not (terminations[agent] or truncations[agent])]
        return step

    def save_replay(self, path):
        """Saves the last episode that ended."""
        self._rules.save(path, 0)

    def _by_agent(self, rows):
        steps = {agent: rows.step(row) for row, agent in enumerate(self.possible_agents) if agent in self.agents}
        self._to_move = [agent for agent, step in steps.items() if step[4]["to_move"]]
        return tuple({agent: step[part] for agent, step in steps.items()} for part in range(5))
