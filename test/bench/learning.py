"""Prints the steps a second of a vector of default mazes: python3 learning.py N [OPPONENT]"""

import sys
import time

import numpy as np
from ringside_env import vector_env

n, opponents = int(sys.argv[1]), sys.argv[2:]
with vector_env("maze", n, opponents) as envs:
    envs.reset(seed=0)
    # Whole episodes, so that making the mazes is counted. The first of them warm Node up.
    for episodes in (2, 10):
        actions = np.random.default_rng(0).integers(6, size=(episodes * 301, n))
        started = time.perf_counter()
        for action in actions:
            envs.step(action)
        rate = actions.size / (time.perf_counter() - started)
print(round(rate))
