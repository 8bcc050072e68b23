import { takeStdout } from "../../../client/sdk/process/take-stdout.ts";

/**
 * For a command whose output a program reads: from now on, whatever a plug-in or a house bot prints goes to stderr.
 * Gives the one way to write to stdout, which resolves when there is room for more. The command ends if its reader has gone.
 */
export function ownStdout(): (output: string | Uint8Array) => Promise<void> {
  const write = takeStdout();
  process.stdout.on("error", ({ code, message }: NodeJS.ErrnoException) => {
    if (code === "EPIPE") process.exit();
    console.error(`ringside: Cannot write the output (${message}).`);
    process.exit(2);
  });
  return (output) => new Promise((resolve) => write(output, (error) => error || resolve()));
}
