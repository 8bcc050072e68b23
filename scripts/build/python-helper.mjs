// Assembles ringside.py, which is one file for its user, from the modules in helper/ and the SDK's types.
import { readFileSync, writeFileSync } from "node:fs";
import { docstring, indent, literalOf, membersOf } from "./types/python.mjs";

const FOLDER = "client/starters/python";

const HEAD = `"""Connects a bot to Ringside. It needs only Python 3.8 or later, and you need not change it.

    python3 bot.py http://192.168.1.20:2567 --name ada    plays on a server
    ringside match maze --bot bot.py --bot greedy         plays here, over stdin and stdout
"""

# The hints are for your code. This keeps \`mypy --strict\` from reporting on the helper's own insides.
# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, no-check-untyped-defs, no-warn-return-any

from __future__ import annotations`;

/** What the modules import from `games` is written here, between these two groups. */
const BEFORE = [
  "run",
  "context",
  ...["geometry", "terrain", "senses", "controller", "army"].map((name) => `zombies/${name}`),
];
const AFTER = ["first_steps", "observations", "problems", "player", "entrant", "web_socket"];
const TYPING = "from typing import Dict, List, Literal, Optional, Sequence, Tuple, TypedDict, Union";

const DATA = ["View", "Action", "Setup"];
/** Figures that the controller needs, and that the SDK does not export. */
const FORMULAS = ["ACTIVATE_RANGE", "PLAIN_SIGNALS_A_TURN", "MESSAGES_A_TURN", "INBOX_LIMIT"];
const IMPORT = /^(import|from) .*\n/gm;

export async function buildPythonHelper({ namespaces }) {
  const paths = ["client/sdk/helpers", "shared/games/zombies/formulas", "shared/games/zombies/geometry"];
  const [sdk, formulas, { STEPS }] = await Promise.all(paths.map((path) => import(`../../build/${path}.js`)));
  const [before, after] = [BEFORE, AFTER].map((names) => names.map((name) => readModule(`helper/${name}`)));
  const modules = [...before, ...after];

  const games = namespaces.map((game) => {
    const own = modules.filter(({ namespace }) => namespace === game.name).map(({ members }) => members);
    // Where Python has a game's helpers, it has all of its constants and types too.
    const names = own.length > 0 ? [...game.declarations.filter(isData).map(({ name }) => name), "Size"] : DATA;
    const generated = indent(`${docstring(game.doc)}\n\n${membersOf(game, names, sdk[game.name])}`);
    return `class ${game.name}:\n${[generated, ...own].join("\n\n")}`;
  });
  const steps = Object.entries(STEPS).map(([way, { x, y, number }]) => [way, [x, y, number]]);
  const figures = [
    ...FORMULAS.map((name) => `_${name} = ${formulas[name]}`),
    `_STEPS = ${literalOf(Object.fromEntries(steps))}`,
  ];
  const imports = importsOf([TYPING, ...modules.flatMap(({ imports }) => imports)]);
  const codeOf = (group) => group.map(({ code }) => code).filter(Boolean);
  const parts = [`${HEAD}\n\n${imports}`, ...codeOf(before), ...games, figures.join("\n"), ...codeOf(after)];
  writeFileSync(`${FOLDER}/ringside.py`, `${parts.join("\n\n\n")}\n`);
}

const isData = ({ isExported, kind, generics, type }) =>
  isExported && (kind === "value" ? type.kind !== "function" : kind === "type" && generics.length === 0);

/** A module may end with a class that is named after a game. Its members join that game's namespace. */
export function readModule(name) {
  const text = readFileSync(`${FOLDER}/${name}.py`, "utf8").replaceAll("\r\n", "\n");
  const [code, namespace, members] = text
    .replace(/^""".*?"""/s, "")
    .replace(IMPORT, "")
    .split(/^class ([a-z]+):\n/m);
  const imports = text
    .match(IMPORT)
    .map((line) => line.trim())
    .filter((line) => !line.startsWith("from ."));
  return { imports, code: code.trim(), namespace, members: members?.trimEnd() };
}

/** Each module and each name once. */
export function importsOf(lines) {
  const names = new Map();
  for (const line of lines.filter((line) => line.startsWith("from")).sort()) {
    const [from, list] = line.split(" import ");
    names.set(from, new Set([...(names.get(from) ?? []), ...list.split(", ")]));
  }
  const whole = new Set(lines.filter((line) => line.startsWith("import")).sort());
  return [...whole, ...[...names].map(([from, set]) => `${from} import ${[...set].sort().join(", ")}`)].join("\n");
}
