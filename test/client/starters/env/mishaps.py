"""What happens when something goes wrong. It needs only NumPy."""

import os
import pickle
import signal
import unittest
from unittest import mock

import ringside_env
from ringside_env import RingsideError, gym_env, vector_env


def pid_of(env):
    return env._rules._process._child.pid


class Mishaps(unittest.TestCase):
    def test_settings_are_refused_in_a_sentence(self):
        for settings, cause in [
            (dict(opponents=["nobody"]), '"nobody" is no file, program or house bot'),
            (dict(round=3), 'options has no field "round"'),
            (dict(seat=2), "seat can be at most 1, the number of opponents, and not 2."),
        ]:
            with self.assertRaisesRegex(RingsideError, cause):
                gym_env("maze", **settings)
        with self.assertRaisesRegex(ValueError, "n must be a whole number"):
            vector_env("maze", 0)

    def test_the_two_ends_must_match(self):
        with mock.patch.object(ringside_env, "_WIRE_VERSION", 0), self.assertRaisesRegex(RingsideError, "another version"):
            gym_env("maze")

    def test_one_process_until_it_dies_or_is_closed(self):
        env = gym_env("maze")
        pid = pid_of(env)
        env.reset(seed=1)
        first = env.step(0)[0].tolist()
        env.reset()
        self.assertEqual(pid_of(env), pid)
        os.kill(pid, signal.SIGKILL)
        with self.assertRaisesRegex(RingsideError, "ended by signal 9. Call reset"):
            env.step(0)
        env.reset(seed=1)
        self.assertEqual(env.step(0)[0].tolist(), first)
        env.close()
        env.close()
        self.assertRaises(ProcessLookupError, os.kill, pid_of(env), 0)
        self.assertRaisesRegex(RingsideError, "closed", env.reset)

    def test_a_fork_and_a_copy_start_their_own(self):
        with gym_env("maze") as env:
            env.reset()
            with pickle.loads(pickle.dumps(env)) as copy:
                self.assertRaisesRegex(RingsideError, "A copy", copy.step, 0)
            child = os.fork()
            if child == 0:
                try:
                    self.assertRaisesRegex(RingsideError, "forked", env.step, 0)
                    env.reset()
                    env.step(0)
                    env.close()
                    os._exit(0)
                finally:
                    os._exit(1)
            self.assertEqual(os.waitpid(child, 0)[1], 0)
            self.assertEqual(env.step(0)[4]["round"], 1)

    def test_a_step_that_fails_is_not_followed_by_another(self):
        signal.signal(signal.SIGINT, signal.default_int_handler)
        for mishap, error, first, then in [
            ("throw", RingsideError, r"step\(\) threw on line \d+ of game.ts: Oops.", "Oops. Call reset"),
            ("write", RingsideError, "wrote to file descriptor 1", "Call reset"),
            ("interrupt", KeyboardInterrupt, "", "interrupted"),
        ]:
            with self.subTest(mishap), gym_env("race", plugin="race", mishap=mishap) as env:
                env.reset()
                self.assertRaisesRegex(error, first, env.step, 1)
                self.assertRaisesRegex(RingsideError, then, env.step, 1)
                if error is KeyboardInterrupt:
                    self.assertEqual(env.reset()[0], {"places": [0, 0]})


unittest.main()
