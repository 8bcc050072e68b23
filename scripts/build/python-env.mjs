// Assembles ringside_env.py, which is one file for its user, from the modules in env/.
import { writeFileSync } from "node:fs";
import { importsOf, readModule } from "./python-helper.mjs";

const MODULES = ["library", "json_space", "process", "rules", "single", "parallel", "vector"];

const HEAD = `"""Ringside's games as environments for learning. It needs Python 3.8, NumPy and Node.js, and you need not change it.

    env = gym_env("maze", opponents=["greedy"])    one seat against bots, as in Gymnasium
    envs = vector_env("maze", 64)                  many of those at once
    env = parallel_env("royale", seats=4)          every seat, as in PettingZoo

All three take these settings:

    rounds=100, width=15    any of the game's options, which may also be given as options={...}
    map="small"             a named map or a map file
    reward="score"          the change in your score, or with "outcome", from 1 for a win to -1 for a loss
    seat=0                  your seat among the opponents, or "random"
    plugin="folder"         the folder of a game that is not built in; by default, any ringside-plugin beside this file
    sandbox=False           whether opponents run as hand-ins, contained and on a budget
    deadline_ms=None        an opponent's time for a turn, in place of the game's
    with_view=False         in maze and royale, whether infos also have the plain "view", and at a reset the "setup"

Ringside's page "Learning from Python" describes the observations, actions and infos.
"""

__all__ = ["JsonSpace", "RingsideError", "gym_env", "parallel_env", "vector_env"]`;

export function buildPythonEnv() {
  const modules = MODULES.map((name) => readModule(`env/${name}`));
  const imports = importsOf(modules.flatMap(({ imports }) => imports));
  const parts = [`${HEAD}\n\n${imports}`, ...modules.map(({ code }) => code)];
  writeFileSync("client/starters/python/ringside_env.py", `${parts.join("\n\n\n")}\n`);
}
