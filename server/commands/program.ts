import { constants } from "node:os";
import { Command, CommanderError } from "commander";
import { InputError } from "../../shared/errors.ts";
import { readManifest } from "../paths.ts";
import { compare } from "./compare/command.ts";
import { connect } from "./connect/command.ts";
import { env } from "./env/command.ts";
import { grade } from "./grade/command.ts";
import { init } from "./init/command.ts";
import { initGame } from "./init-game/command.ts";
import { match } from "./match/command.ts";
import { replay } from "./replay/command.ts";
import { serve } from "./serve/command.ts";
import { submit } from "./submit/command.ts";
import { testGame } from "./test-game/command.ts";
import { tournament } from "./tournament/command.ts";
import { worker } from "./worker/command.ts";

const WRONG_CALL = 2;

const { version, description } = readManifest();
const program = new Command("ringside").description(description).version(version);
// Each command's file only declares it, and imports what does the work when it runs, so that start-up stays short.
const commands = [serve, match, connect, submit, init, replay, tournament, compare, grade, worker, initGame, testGame];
for (const command of commands) program.addCommand(command);
program.addCommand(env, { hidden: true });

/** Commander names the argument that it misses, which is seldom the one that was left out. */
function adviceOn(complaint: string, command: Command): string {
  const usage = `. Usage: ${command.createHelp().commandUsage(command)}`;
  if (complaint.includes("missing required argument")) return usage;
  return complaint.includes("too many arguments") ? ` Put quotes around a name or a path with spaces${usage}` : "";
}

function reportInOneLine(command: Command): void {
  command.exitOverride().configureOutput({
    outputError(text, write) {
      const complaint = text.replace(/^error:/, "ringside:").trim();
      write(`${complaint.replaceAll("\n", " ")}${adviceOn(complaint, command)}\n`);
    },
  });
  command.commands.forEach(reportInOneLine);
}
reportInOneLine(program);

// Leaving through `exit` is what ends the bots' processes.
for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"] as const) {
  process.on(signal, () => process.exit(128 + constants.signals[signal]));
}

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof CommanderError) process.exit(error.exitCode === 0 ? 0 : WRONG_CALL);
  if (!(error instanceof InputError)) throw error;
  console.error(`ringside: ${error.message}`);
  process.exit(WRONG_CALL);
}
