"""What the three kinds of environment share: their settings and spaces, and the replies as arrays."""

import os

import numpy as np

from .json_space import JsonSpace
from .library import Box, Discrete
from .process import _AGAIN, _HERE, _WIRE_VERSION, RingsideError, _line_of, _Process

_INFO_TYPES = {"score": np.float64, "round": np.int64, "seat": np.int64, "to_move": np.bool_}


def _whole(name, value, least):
    if isinstance(value, bool) or not isinstance(value, (int, np.integer)) or value < least:
        raise ValueError(f"{name} must be a whole number, {least} or more, and not {value!r}.")
    return int(value)


def _texts(value):
    """One name or path, or a list of them."""
    return [os.fspath(one) for one in ([value] if isinstance(value, (str, os.PathLike)) else value)]


def _settings_of(
    game,
    agents,
    opponents,
    *,
    seat=0,
    reward="score",
    map=None,
    options=None,
    plugin=None,
    sandbox=False,
    deadline_ms=None,
    with_view=False,
    render_mode=None,
    **more_options,
):
    if reward not in ("score", "outcome"):
        raise ValueError(f'reward must be "score" or "outcome", and not {reward!r}.')
    if render_mode is not None:
        raise ValueError("There are no render modes: call save_replay(), and open the file with ringside replay watch.")
    return dict(
        game=str(game),
        agents=agents,
        opponents=None if opponents is None else _texts(opponents),
        seat=seat if seat == "random" else _whole('seat, unless it is "random",', seat, 0),
        reward=reward,
        map=None if map is None else os.fspath(map),
        options={**(options or {}), **more_options},
        plugin=_texts(plugin or [folder for folder in [_HERE / "ringside-plugin"] if folder.is_dir()]),
        sandbox=bool(sandbox),
        deadlineMs=None if deadline_ms is None else _whole("deadline_ms", deadline_ms, 1),
        withView=bool(with_view),
    )


class _Rules:
    """Runs episodes in a Node process. If that is lost, so are the episodes, and the next reset starts another."""

    def __init__(self, settings):
        self._folder = os.getcwd()
        self._opening = _line_of({"version": _WIRE_VERSION, "open": settings})
        self._process = None
        self.closed = False
        about = self._open()
        self.agents, self.columns, self._schemas = about["agents"], about["columns"], about["schemas"]
        self.arrays, self.numbers = about["arrays"], about["numbers"]  # None for plain views, and for plain actions.

    def __getstate__(self):
        return {**self.__dict__, "_process": None}

    def spaces(self):
        """New ones, for observations and for actions."""
        arrays, numbers, schemas = self.arrays, self.numbers, self._schemas
        return (
            Box(arrays["low"], 1, tuple(arrays["shape"]), np.dtype(arrays["dtype"]).type) if arrays else JsonSpace(schemas["view"]),
            Discrete(numbers["count"], start=numbers["first"]) if numbers else JsonSpace(schemas["action"], has_none=True),
        )

    def check(self, action):
        """Where actions have numbers, any other number is a mistake in the caller's code, and not a move in the game."""
        if not self.numbers or action is None or isinstance(action, (str, dict)):
            return action
        number, first = np.asarray(action), self.numbers["first"]
        last = first + self.numbers["count"] - 1
        if number.size != 1 or number.dtype.kind not in "iu" or not first <= number.item() <= last:
            raise ValueError(f"An action must be a whole number from {first} to {last}, and not {action!r}.")
        return number.item()

    def play(self, orders):
        """For each environment: the seed of a new episode as text, a list of its agents' actions, or None."""
        line = _line_of({"play": orders})
        is_lost = not self._process or self._process.why_gone
        if is_lost and not self.closed and all(isinstance(order, str) for order in orders):
            self._open()
        return _Rows(self, *self._ask(line, is_vital=True))

    def save(self, path, index):
        self._ask(_line_of({"save": os.path.abspath(path), "index": index}), is_vital=False)

    def close(self):
        self.closed = True
        if self._process:
            self._process.stop("The environment is closed.")

    def _open(self):
        self._process = _Process(self._folder)
        return self._ask(self._opening, is_vital=True)[0]

    def _ask(self, line, is_vital):
        if self.closed:
            raise RingsideError("The environment is closed.")
        if not self._process:
            raise RingsideError(f"A copy of an environment has no episode. {_AGAIN}")
        try:
            return self._process.ask(line)
        except RingsideError as error:
            if is_vital:  # A round may be half played.
                self._process.stop(f"{error} {_AGAIN}")
            raise


class _Rows:
    """One reply, with a row for each agent of each environment that had an order."""

    def __init__(self, rules, reply, data):
        layout, width = rules.arrays, len(rules.columns)
        has_masks = rules.numbers and rules.numbers["hasMasks"]
        sizes = [
            8 * width,
            int(np.prod(layout["shape"])) * np.dtype(layout["dtype"]).itemsize if layout else 0,
            rules.numbers["count"] if has_masks else 0,
        ]
        count = len(data) // sum(sizes)
        figures, observations, masks = np.split(data, np.cumsum(sizes[:2]) * count)
        column = dict(zip(rules.columns, figures.view(np.float64).reshape(count, width).T))

        self.rewards = column["reward"].copy()
        self.terminated, self.truncated = column["terminated"] > 0, column["truncated"] > 0
        self.infos = {key: column[key].astype(kind) for key, kind in _INFO_TYPES.items()}
        self.extras = {row: extra for row, extra in reply["extras"]}
        for row, extra in self.extras.items():
            if "reason" in extra:
                extra["rank"] = int(column["rank"][row])
        self.observations = _objects(reply["views"] or [])
        if layout:
            if reply["views"]:
                self.infos["view"] = self.observations
            self.observations = observations.view(layout["dtype"]).reshape(count, *layout["shape"])
        if has_masks:
            self.infos["action_mask"] = masks.view(np.int8).reshape(count, -1).copy()

    def info(self, row):
        values = {key: column[row] for key, column in self.infos.items()}
        plain = {key: value.item() if isinstance(value, np.generic) else value for key, value in values.items()}
        return {**plain, **self.extras.get(row, {})}

    def step(self, row):
        ending = bool(self.terminated[row]), bool(self.truncated[row])
        return (self.observations[row], float(self.rewards[row]), *ending, self.info(row))


def _objects(values):
    array = np.empty(len(values), object)
    for index, value in enumerate(values):
        array[index] = value
    return array


def _next_seed(seed, random):
    """A seed that is given is the match's own. Without one, the generator that it seeded draws the next."""
    return int(random.integers(2**63 - 1)) if seed is None else seed


def _checked_seed(seed):
    return None if seed is None else _whole("seed", seed, 0)


class _Closing:
    def close(self, **_):
        """Ends the Node process and its bots. It may be called again."""
        if hasattr(self, "_rules"):
            self._rules.close()

    @property
    def closed(self):
        return not hasattr(self, "_rules") or self._rules.closed

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.close()

    def _masks_as_bools(self):
        if self._masks is None:
            raise RingsideError("There are action masks only after reset(), and only in a game with Discrete actions and a model.")
        return self._masks > 0
