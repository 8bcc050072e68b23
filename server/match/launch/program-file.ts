// Starts a file that is a program or a script, even one that has come through Windows, a zip or another computer.
import { readFileSync } from "node:fs";
import { basename } from "node:path";
import type { Launch } from "../../../client/sdk/process/tree.ts";
import { InputError } from "../../../shared/errors.ts";
import { readStart } from "../../files.ts";
import { findProgram, findPython, isWindows, PYTHON_NAME } from "./programs.ts";
import { wordsOf } from "./words.ts";

const HEAD_BYTES = 1024;
const BOM = "\uFEFF";
const CRLF = "Windows line endings (CRLF)";
const SHELL = /^(ba|da|k|z)?sh$/;
/** Has a shell run the script `$0` as if it had been saved on Unix. */
const RUN_CLEANED = `eval "$(tr -d '\\r' < "$0" | sed '1s/^${BOM}//')"`;

type Head = {
  /** The program that the `#!` line asks for, and its flags. */
  interpreter: string[];
  isBinary: boolean;
  isShell: boolean;
  hasBom: boolean;
  hasCrlf: boolean;
  /** What an editor on Windows has left, which Unix takes for part of the text. */
  marks: string | undefined;
};

export function launchOfProgram(file: string, args: string[]): Launch {
  const head = headOf(file);
  // A script may mean its CRLF further down, so it is played as it is.
  const mixed = head.isShell && head.hasCrlf ? markedBy(file, CRLF) : undefined;
  if (!flawOf(file, head)) return { command: file, args, warning: mixed };
  if (/\.(bat|cmd)$/i.test(file)) throw new InputError(`${file} is a batch file, which runs only on Windows.`);
  const [wanted = /\.sh$/i.test(file) || (head.isShell && findProgram(file)) ? "sh" : "", ...flags] = head.interpreter;
  if (!wanted) {
    const advice = head.isBinary && !isWindows() ? "run chmod +x on it, or give" : "give";
    throw new InputError(
      `${file} is not a .ts, .js, .mjs, .py, .java or .wasm file, nor executable; ${advice} the command that runs it.`,
    );
  }
  const command = findInterpreter(wanted);
  if (!command) throw new InputError(`${file} is a script for ${wanted}, which is not installed here.`);
  // Other languages take CRLF, but not all of them take a BOM before the #! line.
  const warning = head.hasBom ? markedBy(file, "a BOM") : mixed;
  if (!(head.isShell && head.marks)) return { command, args: [...flags, file, ...args], warning };
  // Only a script that the shell reads by itself knows its own path by that name.
  if (readFileSync(file, "utf8").includes("BASH_SOURCE")) throw new InputError(markedBy(file, head.marks));
  return { command, args: [...flags.filter((flag) => !/^--?$/.test(flag)), "-c", RUN_CLEANED, file, ...args] };
}

/** Why the system cannot start this file as it is. */
export function flawOf(file: string, { interpreter: [wanted], isShell, marks } = headOf(file)): string | undefined {
  if (isWindows()) return findProgram(file) ? undefined : `${file} is not a program for Windows.`;
  if (marks && (wanted || isShell)) return markedBy(file, marks);
  if (wanted && !findProgram(wanted)) return `${file} is a script for ${wanted}, which is not installed here.`;
  return findProgram(file) ? undefined : `${file} is not executable; run chmod +x on it.`;
}

/** Why a shell that is given this file cannot read it. */
export function shellFlawOf(file: string): string | undefined {
  const { interpreter, isShell, marks } = headOf(file);
  return marks && isShell && (interpreter.length > 0 || /\.sh$/i.test(file)) ? markedBy(file, marks) : undefined;
}

export const hasInterpreter = (file: string) => headOf(file).interpreter.length > 0;

const markedBy = (file: string, marks: string) => `${file} has ${marks}; save it with LF line endings and no BOM.`;

/** The script's author may have it in another folder, or under another name. */
function findInterpreter(wanted: string): string | undefined {
  const name = basename(wanted);
  return findProgram(wanted) ?? findProgram(name) ?? (PYTHON_NAME.test(name) ? findPython() : undefined);
}

function headOf(file: string): Head {
  const text = readHead(file);
  const [line = ""] = text.split("\n");
  const words = wordsOf(/^\uFEFF?#!(.*)/.exec(line)?.[1] ?? "");
  const afterEnv = basename(words[0] ?? "") === "env" ? words.slice(words[1] === "-S" ? 2 : 1) : [];
  const interpreter = /^[^-=][^=]*$/.test(afterEnv[0] ?? "") ? afterEnv : words;
  const isBinary = words.length === 0 && text.includes("\0");
  // Unix gives a text with no #! line to the shell.
  const isShell = !isBinary && SHELL.test(basename(interpreter[0] ?? "sh"));
  const hasBom = text.startsWith(BOM);
  const marks = line.endsWith("\r") ? CRLF : hasBom ? "a BOM" : undefined;
  return { interpreter, isBinary, isShell, hasBom, hasCrlf: text.includes("\r\n"), marks };
}

/** Empty for a file that cannot be read, which may yet be run. */
function readHead(file: string): string {
  try {
    return readStart(file, HEAD_BYTES).toString();
  } catch {
    return "";
  }
}
