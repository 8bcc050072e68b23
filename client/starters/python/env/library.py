"""Gymnasium's classes where it is installed, and small stand-ins for them where it is not."""

import enum
import importlib.util

import numpy as np

_HAS_GYMNASIUM = importlib.util.find_spec("gymnasium") is not None

if _HAS_GYMNASIUM:
    import gymnasium
    from gymnasium import Env, Space
    from gymnasium.spaces import Box, Discrete
    from gymnasium.vector import VectorEnv
    from gymnasium.vector.utils import batch_space
else:

    class _Seeded:
        _np_random = None

        @property
        def np_random(self):
            if self._np_random is None:
                self._np_random = np.random.default_rng()
            return self._np_random

    class Env(_Seeded):
        spec = render_mode = None

        @property
        def unwrapped(self):
            return self

        def reset(self, *, seed=None, options=None):
            if seed is not None:
                self._np_random = np.random.default_rng(seed)

    class VectorEnv(Env):
        pass

    class Space(_Seeded):
        def __init__(self, shape=None, dtype=None):
            self.shape, self.dtype = shape, dtype and np.dtype(dtype)

        def seed(self, seed=None):
            self._np_random = np.random.default_rng(seed)
            return seed

        def __contains__(self, value):
            return self.contains(value)

    class Box(Space):
        def __init__(self, low, high, shape, dtype):
            super().__init__(shape, dtype)
            self.low, self.high = np.full(shape, low, dtype), np.full(shape, high, dtype)

        def sample(self):
            if self.dtype.kind == "f":
                return self.np_random.uniform(self.low, self.high).astype(self.dtype)
            return self.np_random.integers(self.low, self.high, dtype=self.dtype, endpoint=True)

        def contains(self, value):
            return np.shape(value) == self.shape and bool(np.all((self.low <= value) & (value <= self.high)))

    class Discrete(Space):
        def __init__(self, n, start=0):
            super().__init__((), np.int64)
            self.n, self.start = n, start

        def sample(self, mask=None):
            allowed = np.arange(self.n) if mask is None else np.flatnonzero(mask)
            return self.start + (self.np_random.choice(allowed) if len(allowed) else 0)

        def contains(self, value):
            return isinstance(value, (int, np.integer)) and self.start <= value < self.start + self.n

    class _Batch(Space):
        def __init__(self, space, n):
            super().__init__(None if space.shape is None else (n, *space.shape), space.dtype)
            self._space, self._n = space, n

        def seed(self, seed=None):
            return self._space.seed(seed)

        def sample(self, mask=None):
            masks = [()] * self._n if mask is None else [(one,) for one in mask]
            samples = tuple(self._space.sample(*one) for one in masks)
            return samples if self.shape is None else np.array(samples)

        def contains(self, values):
            return len(values) == self._n and all(value in self._space for value in values)

    batch_space = _Batch

if _HAS_GYMNASIUM and hasattr(gymnasium.vector, "AutoresetMode"):  # It came with Gymnasium 1.1.
    AutoresetMode = gymnasium.vector.AutoresetMode
else:

    class AutoresetMode(enum.Enum):
        NEXT_STEP = "NextStep"
        SAME_STEP = "SameStep"
        DISABLED = "Disabled"
