"""One agent against bots, as a Gymnasium environment."""

from .library import _HAS_GYMNASIUM, Env, gymnasium
from .process import RingsideError
from .rules import _checked_seed, _Closing, _next_seed, _Rules, _settings_of


def gym_env(game, opponents=None, **settings):
    """A Gymnasium environment in which you play one seat.

    `opponents` is a list of house bots, files, folders or commands, as `ringside match --bot` takes them. By default
    the weakest house bot fills the game's usual seats. The top of this file lists the other settings.
    """
    env = GymEnv(_settings_of(game, 1, opponents, **settings))
    if _HAS_GYMNASIUM:
        arguments = dict(settings, game=game, opponents=opponents)
        env.spec = gymnasium.envs.registration.EnvSpec(f"ringside/{game}-v0", f"{__name__}:gym_env", kwargs=arguments)
    return env


class GymEnv(_Closing, Env):
    """What gym_env gives."""

    metadata = {"render_modes": []}

    def __init__(self, settings):
        self._rules = _Rules(settings)
        self.observation_space, self.action_space = self._rules.spaces()
        self._is_playing, self._masks = False, None

    def reset(self, *, seed=None, options=None):
        """Plays up to your first turn. `options` is ignored."""
        seed = _checked_seed(seed)
        super().reset(seed=seed)
        seed = _next_seed(seed, self.np_random)
        observation, _, _, _, info = self._rules.play([str(seed)]).step(0)
        self._is_playing, self._masks = True, info.get("action_mask")
        return observation, {**info, "seed": seed}

    def step(self, action):
        """Plays your action, and then on to your next turn."""
        if not self._is_playing:
            raise RingsideError("No episode is under way: call reset().")
        step = self._rules.play([[self._rules.check(action)]]).step(0)
        _, _, terminated, truncated, info = step
        self._is_playing, self._masks = not (terminated or truncated), info.get("action_mask")
        return step

    def action_masks(self):
        """The last info's action_mask as booleans, which is where MaskablePPO looks for it."""
        return self._masks_as_bools()

    def save_replay(self, path):
        """Saves the last episode that ended."""
        self._rules.save(path, 0)
