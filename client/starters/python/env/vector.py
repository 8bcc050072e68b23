"""Many matches against bots at once, as a Gymnasium vector environment."""

import numpy as np

from .library import _HAS_GYMNASIUM, AutoresetMode, VectorEnv, batch_space, gymnasium
from .process import RingsideError
from .rules import _checked_seed, _Closing, _next_seed, _Rules, _settings_of, _whole


def vector_env(game, n, opponents=None, *, autoreset_mode=AutoresetMode.NEXT_STEP, **settings):
    """`n` environments like gym_env's in one Node process, as a Gymnasium vector environment.

    `autoreset_mode` is "NextStep", "SameStep" or "Disabled", as in Gymnasium.
    """
    n, mode = _whole("n", n, 1), AutoresetMode(autoreset_mode)
    return GymVectorEnv(_settings_of(game, 1, opponents, **settings), n, mode)


class GymVectorEnv(_Closing, VectorEnv):
    """What vector_env gives."""

    def __init__(self, settings, n, mode):
        self._rules = _Rules(settings)
        self.num_envs, self.autoreset_mode = n, mode
        self.metadata = {"render_modes": [], "autoreset_mode": mode}
        self.single_observation_space, self.single_action_space = self._rules.spaces()
        self.observation_space, self.action_space = (batch_space(space, n) for space in self._rules.spaces())
        self._randoms = [np.random.default_rng() for _ in range(n)]
        self._has_ended = np.zeros(n, bool)
        self._observations = self._masks = None

    def reset(self, *, seed=None, options=None):
        """Environment i gets `seed` + i, or from a list its own. options["reset_mask"] resets only some."""
        n = self.num_envs
        if np.ndim(seed) == 0:
            seed = _checked_seed(seed)
            super().reset(seed=seed)
            seed = [None if seed is None else seed + index for index in range(n)]
        chosen = np.asarray((options or {}).get("reset_mask", np.ones(n)), bool)
        if len(seed) != n or chosen.shape != (n,):
            raise ValueError(f"A list of seeds or a reset_mask must have {n} items, one for each environment.")
        if self._observations is None and not chosen.all():
            raise RingsideError("The first reset() must be of all environments.")
        infos = self._restart(chosen, [_checked_seed(one) for one in seed])
        return self._latest(), infos

    def step(self, actions):
        if self._observations is None:
            raise RingsideError("No episode is under way: call reset().")
        orders, n = self._orders_of(actions), self.num_envs
        if self.autoreset_mode == AutoresetMode.DISABLED and self._has_ended.any():
            raise RingsideError('An episode has ended: call reset(options={"reset_mask": terminated | truncated}).')
        seeds = {index: _next_seed(None, self._randoms[index]) for index in np.flatnonzero(self._has_ended)}
        for index, seed in seeds.items():
            orders[index] = str(seed)
        rows = self._rules.play(orders)
        infos = self._keep(rows, np.ones(n, bool), seeds)
        # A match can be over before your first turn. Its end is told at the step after its reset, as gym_env tells it.
        terminated, truncated = rows.terminated & ~self._has_ended, rows.truncated & ~self._has_ended
        ended = terminated | truncated
        self._has_ended = ended.copy()
        if self.autoreset_mode == AutoresetMode.SAME_STEP and ended.any():
            final_obs = np.full(n, None, object)
            for index in np.flatnonzero(ended):
                final_obs[index] = rows.observations[index]
            final = dict(final_obs=final_obs, _final_obs=ended, final_info=_merged({}, infos, ended), _final_info=ended.copy())
            infos = {**_merged(_merged({}, infos, ~ended), self._restart(ended, [None] * n), ended), **final}
        return self._latest(), rows.rewards, terminated, truncated, infos

    def action_masks(self):
        """The last infos' action_mask as booleans."""
        return self._masks_as_bools()

    def save_replay(self, path, index=0):
        """Saves the last episode that ended in this environment."""
        if _whole("index", index, 0) >= self.num_envs:
            raise ValueError(f"There is no environment {index}; they are 0 to {self.num_envs - 1}.")
        self._rules.save(path, index)

    def _orders_of(self, actions):
        if np.isscalar(actions) or len(actions) != self.num_envs:
            raise ValueError(f"step() takes {self.num_envs} actions, one for each environment.")
        is_numbers = self._rules.numbers and isinstance(actions, np.ndarray) and actions.ndim == 1 and actions.dtype.kind in "iu"
        if not is_numbers:
            return [[self._rules.check(action)] for action in actions]
        for extreme in (actions.min(), actions.max()):
            self._rules.check(extreme.item())
        return actions[:, None].tolist()

    def _restart(self, chosen, given):
        seeds = {}
        for index in np.flatnonzero(chosen):
            if given[index] is not None:
                self._randoms[index] = np.random.default_rng(given[index])
            seeds[index] = _next_seed(given[index], self._randoms[index])
        if not seeds:
            return {}
        rows = self._rules.play([str(seeds[index]) if index in seeds else None for index in range(self.num_envs)])
        self._has_ended[chosen] = False
        return self._keep(rows, chosen, seeds)

    def _keep(self, rows, chosen, seeds):
        """Takes the rows of the chosen environments, and gives their infos: for each key, its values and who has one."""
        self._observations = _with_rows(self._observations, chosen, rows.observations)
        infos = {}
        for key, values in rows.infos.items():
            infos[key], infos[f"_{key}"] = _with_rows(None, chosen, values), chosen.copy()
        if "action_mask" in infos:
            self._masks = _with_rows(self._masks, chosen, rows.infos["action_mask"])
        indices = np.flatnonzero(chosen)
        extras = [(indices[row], key, value) for row, extra in rows.extras.items() for key, value in extra.items()]
        for index, key, value in [*extras, *((index, "seed", seed) for index, seed in seeds.items())]:
            if key not in infos:
                infos[key] = np.zeros(len(chosen), np.int64) if key == "rank" else np.full(len(chosen), None, object)
                infos[f"_{key}"] = np.zeros(len(chosen), bool)
            infos[key][index], infos[f"_{key}"][index] = value, True
        return infos

    def _latest(self):
        return self._observations if self._rules.arrays else tuple(self._observations)


def _with_rows(old, chosen, rows):
    """A new array, as the caller may have kept the old one. It has `rows` at the chosen places."""
    if chosen.all():
        return rows
    array = np.zeros((len(chosen), *rows.shape[1:]), rows.dtype) if old is None else old.copy()
    array[chosen] = rows
    return array


def _merged(infos, more, chosen):
    """`infos`, with what `more` has for the chosen environments."""
    merged = dict(infos)
    for key in [key for key in more if not key.startswith("_")]:
        has = more[f"_{key}"] & chosen
        if has.any():
            merged[key] = _with_rows(infos.get(key), has, more[key][has])
            merged[f"_{key}"] = has | infos.get(f"_{key}", False)
    return merged


def _make_vec(game, num_envs=1, **settings):
    return vector_env(game, num_envs, **settings)


if _HAS_GYMNASIUM:
    for _game in ("maze", "royale", "zombies"):
        if f"ringside/{_game}-v0" not in gymnasium.registry:
            _entries = dict(entry_point=f"{__name__}:gym_env", vector_entry_point=f"{__name__}:_make_vec")
            gymnasium.register(f"ringside/{_game}-v0", **_entries, kwargs={"game": _game})
