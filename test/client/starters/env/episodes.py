"""What an episode is like. It needs only NumPy."""

import json
import os
import subprocess
import unittest
from pathlib import Path

import numpy as np
import ringside
from ringside_env import JsonSpace, RingsideError, gym_env, parallel_env, vector_env

UP, DOWN, LEFT, RIGHT, EAT, SLEEP = range(6)
Path("row.txt").write_text("######\n#S**.#\n######\n")


def cli(line):
    output = subprocess.run(["node", os.environ["CLI"], *line.split()], stdout=subprocess.PIPE, check=True).stdout
    return [json.loads(row) for row in output.splitlines()]


def play(env, seed, choose):
    """Each step of an episode, with its reset first."""
    observation, info = env.reset(seed=seed)
    steps = [(observation, 0, False, False, info)]
    while not any(steps[-1][2:4]):
        steps.append(env.step(choose(steps[-1][4])))
    return steps


class Episodes(unittest.TestCase):
    def test_maze_in_full(self):
        with gym_env("maze", [], map="row.txt", rounds=4) as env:
            with self.assertRaisesRegex(RingsideError, "call reset"):
                env.step(UP)
            observation, info = env.reset()
            self.assertEqual(observation[:, 1].tolist(), [[1, 0, 0, 0, 0, 1], [0, 0, 1, 1, 0, 0], [0, 1, 0, 0, 0, 0], [0] * 6])
            self.assertEqual(info["action_mask"].tolist(), [0, 0, 0, 1, 0, 1])
            for wrong in (6, -1, 1.5, True, [1, 2]):
                with self.assertRaisesRegex(ValueError, "from 0 to 5"):
                    env.step(wrong)
            with self.assertRaisesRegex(RingsideError, "No episode has ended"):
                env.save_replay("early.ringside")
            steps = [env.step(action) for action in ("RIGHT", np.int32(EAT), np.array([RIGHT]), EAT)]
            self.assertEqual([step[1:4] for step in steps], [(0, False, False), (1, False, False), (0, False, False), (1, True, False)])
            self.assertEqual((steps[-1][0][1].sum(), steps[-1][4]["reason"]), (0, "rice-gone"))
            self.assertEqual(observation[1].sum(), 2, "An observation that was handed out has changed.")
            with self.assertRaisesRegex(RingsideError, "call reset"):
                env.step(UP)

            *_, (_, _, terminated, truncated, info) = play(env, None, lambda _: "JUMP")
            self.assertEqual((terminated, truncated), (False, True))
            self.assertIn('Round 3: action is "JUMP"', info["fault"])

    def test_a_seed_is_that_of_a_match_and_leads_to_the_next(self):
        with gym_env("maze", ["greedy"], seat=1, map="small", rounds=30, with_view=True) as env:
            steps = play(env, 7, lambda _: None)
            later = env.reset()[1]["seed"]
            env.save_replay("maze.ringside")
            self.assertEqual([env.reset(seed=7)[1]["seed"], env.reset()[1]["seed"]], [7, later])
            self.assertNotEqual(env.reset()[1]["seed"], later)
        Path("idle.mjs").write_text("export default { act: () => null }")
        [match] = cli("match maze --bot greedy --bot idle.mjs --seed 7 --map small --rounds 30 --deadline 60000 --json")
        [verified] = cli("replay verify maze.ringside --json")
        self.assertEqual(verified["digest"], match["digest"])
        self.assertEqual([player["name"] for player in verified["players"]], ["greedy", "agent"])
        for observation, *_, info in steps:
            self.assertEqual(ringside.maze_observation(info["view"]), (observation.tolist(), info["action_mask"].tolist()))

    def test_royale_in_parallel(self):
        with parallel_env("royale", seats=6, radius=3, calm=1, with_view=True, reward="outcome") as env:
            self.assertIs(env.action_space("player_0"), env.action_space("player_0"))
            observations, infos = env.reset(seed=3, options={"unknown": 1})
            setup, random = infos["player_0"]["setup"], np.random.default_rng(0)
            sent, ends, seen = [], {}, 0
            while env.agents:
                actions = {}
                for agent in env.agents:
                    view, mask = infos[agent]["view"], infos[agent]["action_mask"]
                    values, own_mask = ringside.royale_observation(view, setup)
                    np.testing.assert_array_equal(np.float32(values), observations[agent])
                    self.assertEqual(own_mask, mask.tolist())
                    seen = seen + abs(observations[agent])
                    actions[agent] = random.choice(np.flatnonzero(mask))
                    sent.append([view, ringside.royale_action(actions[agent], view)])
                observations, rewards, terminations, truncations, infos = step = env.step(actions)
                self.assertEqual([list(part) for part in step], [list(actions)] * 5)
                for agent in actions:
                    self.assertIn(observations[agent], env.observation_space(agent))
                    self.assertNotIn("fault", infos[agent])
                    self.assertEqual((agent not in env.agents, False), (terminations[agent], truncations[agent]))
                    if terminations[agent]:
                        ends[agent] = infos[agent]["rank"], rewards[agent]
            self.assertEqual(env.step({}), ({},) * 5)
            env.save_replay("royale.ringside")
        tried = [*seen[:1350].reshape(6, -1).sum(1), *seen[1350:1357], seen[1357:1363].sum(), *seen[1363:1376]]
        self.assertNotIn(0, tried, "A part of the observation was never compared.")
        rows = cli("replay data royale.ringside")
        self.assertEqual([[row["view"], row["action"]] for row in rows], sent)
        self.assertEqual({agent: rank for agent, (rank, _) in ends.items()}, {f"player_{row['seat']}": row["rank"] for row in rows})
        np.testing.assert_allclose(sorted(ends.values()), [(1, 1), (2, 0.6), (3, 0.2), (4, -0.2), (5, -0.6), (6, -1)])

    def test_a_match_is_played_out_after_a_knockout(self):
        with gym_env("royale", ["hunter"] * 3, radius=3, with_view=True) as env:
            steps = play(env, 1, lambda _: "WAIT")
            env.save_replay("out.ringside")
        [result] = cli("replay verify out.ringside --json")
        me, (_, _, terminated, _, info) = result["players"][0], steps[-1]
        self.assertEqual((terminated, info["rank"], info["reason"]), (True, me["rank"], me["out"]))
        self.assertEqual(sum(step[1] for step in steps), me["score"] - 100)
        self.assertGreater(len(info["view"]["alive"]), 1)

    def test_zombies_is_plain(self):
        with vector_env("zombies", 2, rounds=2) as envs:
            views, infos = envs.reset(seed=0)
            self.assertIn(views, envs.observation_space)
            self.assertNotIn({**views[0], "night": 1}, envs.single_observation_space)
            self.assertNotIn({"1": [{"do": "attack"}]}, envs.single_action_space)
            self.assertEqual(infos["setup"][1]["rounds"], 2)
            archon = views[0]["robots"][0]["id"]
            _, _, _, _, infos = envs.step([{archon: [{"do": "signal", "radius": np.int64(4)}]}, {archon: "fly"}])
            self.assertEqual(infos["_fault"].tolist(), [False, True])
            _, _, terminated, truncated, _ = envs.step(envs.action_space.sample())
            self.assertEqual((terminated.tolist(), truncated.tolist()), ([False] * 2, [True] * 2))

    def test_an_action_that_chance_cannot_find_is_sampled_as_idling(self):
        space = JsonSpace({"type": "string", "pattern": "^[a-h][1-8]$"}, has_none=True)
        self.assertEqual([space.sample(), None in space, "e4" in space, "e9" in space], [None, True, True, False])

    def test_turns(self):
        with gym_env("race", plugin="race", seat="random") as env:
            self.assertEqual((env.action_space.start, env.action_space.n), (1, 3))
            episodes = {steps[0][4]["seat"]: steps for steps in (play(env, seed, lambda _: 3) for seed in range(8))}
        self.assertEqual([step[0]["places"] for step in episodes[0]], [[0, 0], [3, 2], [3, 2]])
        self.assertEqual([step[0]["places"] for step in episodes[1]], [[2, 0], [4, 3], [4, 3]])
        self.assertEqual([step[1:3] for step in episodes[1]], [(0, False), (3, False), (3, True)])

        with parallel_env("race", plugin="race") as env:
            self.assertEqual([info["to_move"] for info in env.reset()[1].values()], [True, False])
            with self.assertRaisesRegex(ValueError, "player_0 has a turn"):
                env.step({"player_1": 1})
            self.assertEqual(env.step({"player_0": 1, "player_1": 3})[1], {"player_0": 1, "player_1": 0})
            self.assertEqual(env.step({"player_1": 2})[1], {"player_0": 0, "player_1": 2})

    def test_a_model_gives_the_masks(self):
        with vector_env("race", 2, plugin="race", goal=4) as envs:
            self.assertEqual(envs.reset()[1]["action_mask"].tolist(), [[1, 1, 1]] * 2)
            self.assertEqual(envs.step(np.array([2, 3]))[4]["action_mask"].tolist(), [[1, 1, 0], [1, 0, 0]])
            self.assertEqual(envs.action_masks().tolist(), [[True, True, False], [True, False, False]])
        with parallel_env("race", plugin="race", goal=1) as env:
            masks = [info["action_mask"] for info in env.reset()[1].values()]
            self.assertEqual([mask.tolist() for mask in masks], [[1, 0, 0], [0, 0, 0]])
            self.assertEqual([env.action_space("player_0").sample(mask) for mask in masks], [1, 1])

    def test_a_plug_ins_numbers_are_checked_as_the_mazes_are(self):
        with gym_env("race", plugin="race") as env:
            env.reset()
            for wrong in (0, 4, 1.5, True):
                with self.assertRaisesRegex(ValueError, "from 1 to 3"):
                    env.step(wrong)
            self.assertEqual(env.step(np.array([3]))[0], {"places": [3, 2]})

    def test_a_match_that_is_over_before_the_first_turn(self):
        with vector_env("race", 1, plugin="race", seat=1, goal=2, reward="outcome") as envs:
            envs.reset()
            steps = [[part.item() for part in envs.step([1])[1:3]] for _ in range(3)]
        self.assertEqual(steps, [[-1, True], [0, False], [-1, True]])

    def test_any_bot_is_an_opponent(self):
        Path("eater.mjs").write_text('export default { act: (view, { round }) => round % 2 ? "EAT" : "RIGHT" }')
        for bots, sandbox in (["eater.mjs", "node -e process.exit\\(3\\)"], False), ([Path("eater.mjs")], True):
            with vector_env("maze", 2, bots, map="row.txt", sandbox=sandbox, deadline_ms=60_000) as envs:
                envs.reset()
                *_, (_, _, terminated, _, infos) = [envs.step([SLEEP] * 2) for _ in range(4)]
                self.assertEqual((terminated.tolist(), infos["rank"].tolist()), ([True] * 2, [2] * 2))
                envs.save_replay("bots.ringside", 1)
            self.assertEqual(cli("replay verify bots.ringside --json")[0]["players"][1]["score"], 2)


unittest.main()
