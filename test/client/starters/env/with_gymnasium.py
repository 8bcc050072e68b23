"""What needs Gymnasium. It is run with every warning as an error."""

import unittest

import gymnasium as gym
import numpy as np
from gymnasium.utils.env_checker import check_env
from gymnasium.vector import AutoresetMode
from ringside_env import gym_env, vector_env


def known(infos):
    """The values that a vector's infos have, without those that only fill their arrays."""
    return {
        key: known(values) if isinstance(values, dict) else [np.asarray(value).tolist() for value in values[infos[f"_{key}"]]]
        for key, values in infos.items()
        if not key.startswith("_")
    }


class WithGymnasium(unittest.TestCase):
    def test_check_env(self):
        for game, settings in ("maze", {}), ("royale", {}), ("zombies", {}), ("race", {"plugin": "race"}):
            with self.subTest(game), gym_env(game, **settings) as env:
                check_env(env)

    def test_the_vector_plays_as_a_sync_vector_of_gym_envs(self):
        settings = dict(opponents=["hunter"], radius=3, calm=0, rounds=25, seat="random")
        singles = [gym_env("royale", **settings) for _ in range(2)]
        for mode in AutoresetMode:
            theirs = gym.vector.SyncVectorEnv([lambda env=env: env for env in singles], autoreset_mode=mode)
            theirs.close_extras = lambda: None
            with self.subTest(mode), vector_env("royale", 2, autoreset_mode=mode, **settings) as ours:
                self.assertEqual((ours.observation_space, ours.action_space), (theirs.observation_space, theirs.action_space))
                self.assertIs(ours.metadata["autoreset_mode"], mode)
                self.both(ours, theirs, lambda envs: envs.reset(seed=5))
                ours.action_space.seed(0)
                endings = set()
                for _ in range(150):
                    actions = ours.action_space.sample()
                    _, _, terminated, truncated = self.both(ours, theirs, lambda envs: envs.step(actions))
                    ended = terminated | truncated
                    endings.update(zip(terminated, truncated, ended[::-1]))
                    if mode == AutoresetMode.DISABLED and ended.any():
                        self.both(ours, theirs, lambda envs: envs.reset(options={"reset_mask": ended}))
                self.assertLessEqual({(True, False, False), (False, True, False)}, endings)
        for env in singles:
            env.close()

    def both(self, ours, theirs, call):
        (*arrays, infos), (*expected, expected_infos) = call(ours), call(theirs)
        for array, other in zip(arrays, expected):
            np.testing.assert_array_equal(array, other, strict=True)
        self.assertEqual(known(infos), known(expected_infos))
        return arrays

    def test_make_vec_and_its_wrappers(self):
        envs = gym.make_vec("ringside_env:ringside/maze-v0", 3, rounds=5)
        envs = gym.wrappers.vector.DictInfoToList(gym.wrappers.vector.RecordEpisodeStatistics(envs))
        envs.reset(seed=0)
        *_, (*_, infos) = [envs.step(envs.action_space.sample()) for _ in range(5)]
        self.assertEqual([(info["episode"]["l"], info["episode"]["r"]) for info in infos], [(5, info["score"]) for info in infos])
        envs.close()


unittest.main()
