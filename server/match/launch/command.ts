// A command line goes to the shell as it was typed. All that is chosen here is the folder in which it runs.
import { dirname, resolve } from "node:path";
import type { Launch } from "../../../client/sdk/process/tree.ts";
import { quote } from "../../../shared/input.ts";
import { isFile, kindOf } from "../../files.ts";
import { flawOf, shellFlawOf } from "./program-file.ts";
import { findProgram, isWindows } from "./programs.ts";
import { wordsOf } from "./words.ts";

const SHELL_WORDS = ["cd", "exec", "export", "set", "source", ".", "for", "while", "if", "call"];
const BEFORE_PROGRAM = /^([&|;]+|exec)$/;

/** Whether the line's first word is sure to be no program. Quotes, variables and the like are for the shell to judge. */
export function lacksProgram(line: string, cwd: string | undefined): boolean {
  const [word = ""] = line.trim().split(/\s+/);
  return /^[^"'=$%~(){}]*$/.test(word) && !SHELL_WORDS.includes(word) && !findProgram(word, cwd);
}

export function launchOfCommand(line: string, cwd: string | undefined): Launch {
  let folder = resolve(cwd ?? ".");
  const files: { path: string; isStarted: boolean }[] = [];
  let before = ";";
  for (const word of wordsOf(line)) {
    const path = resolve(folder, word);
    const isStarted = BEFORE_PROGRAM.test(before);
    if (before === "cd") folder = path;
    else if (isFile(path) && (!isStarted || isWindows() || word.includes("/"))) files.push({ path, isStarted });
    before = word;
  }
  // In "venv/bin/python bot.py" the bot is the second file, and in "./bot.sh data.txt" the first.
  const own = files.find(
    ({ path }) => !/[\\/](python|pypy|node|java|ruby|perl|env|(ba)?sh)[\d.]*(\.exe)?$/i.test(path),
  );
  const flaws = isWindows() ? [] : files.map(({ path, isStarted }) => (isStarted ? flawOf(path) : shellFlawOf(path)));
  return { command: line, cwd, botFolder: own ? dirname(own.path) : folder, warning: flaws.find(Boolean) };
}

/** The roster's folder, if the line's files are there and not in the working folder, where it runs otherwise. */
export function folderFor(line: string, rosterFolder: string): string | undefined {
  if (resolve(rosterFolder) === resolve()) return undefined;
  let inBoth: string | undefined;
  for (const word of wordsOf(line)) {
    // In "java Bot", a folder that is named java decides nothing.
    const program = findProgram(word);
    if (program && program === findProgram(word, rosterFolder)) continue;
    const [here, there] = [kindNamed(word, "."), kindNamed(word, rosterFolder)];
    if (here && !there) break;
    if (there && !here && !inBoth) return resolve(rosterFolder);
    if (here === "file" && resolve(word) !== resolve(rosterFolder, word)) inBoth ??= word;
  }
  if (inBoth) console.error(`${quote(inBoth)} is beside the roster, but ${quote(line)} runs the one in ${resolve()}.`);
  return undefined;
}

/** Java names a class, and Python's `-m` a module, without its ending. So does Windows a program. */
function kindNamed(word: string, folder: string) {
  const dotted = word.replaceAll(".", "/");
  const paths = [
    word,
    `${dotted}.class`,
    `${dotted}.py`,
    ...(isWindows() ? [`${word}.exe`, `${word}.bat`, `${word}.cmd`] : []),
  ];
  return paths.map((path) => kindOf(resolve(folder, path))).find(Boolean);
}
