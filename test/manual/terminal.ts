// Where the manual's commands are typed: a scratch folder, with only the built command and the named programs.
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect } from "vitest";
import { BRIEF, CLI, scratch, start } from "../support/cli.ts";
import { pathWith } from "../support/jail.ts";
import { pathOf } from "../support/needs.ts";
import { ORGANISER } from "../support/serve.ts";

/** The commands that go on until Ctrl-C, and what each prints once it works. */
const LASTING = [
  [/^ringside serve/, /Ringside is open at/],
  [/^ringside worker/, /Working for the server/],
  [/^redis-server/, /Ready to accept/],
  [/ connect |^(python3|java) .*http/, /Connected as/],
  [/ --open| --watch| replay watch /, /Ctrl-C/],
];

export const commandsIn = (code) =>
  code
    .replace(/\s*\\\n\s*/g, " ")
    .split(/\n| && /)
    .filter(Boolean);

/** The addresses and ports in a text that are not 127.0.0.1 with one of these ports. */
export function strangersIn(text, ports) {
  const places =
    /(?<=:\/\/(?:[^\s/]*@)?)[^\s/@"';]+(?![^\s/]*@)|--port[ =]\d+|\b\d+(\.\d+){3}(:\d+)?|\b[\w.-]+\.(org|com|net|edu|io|local)\b|localhost/g;
  const own = ports.flatMap((port) => [`127.0.0.1:${port}`, `--port ${port}`]);
  // Where to listen, or whom a certificate is for, needs no port.
  const rest = text.replace(/(--host |--bind |server_name |CN=|IP:)127\.0\.0\.1/g, "");
  return (rest.match(places) ?? []).filter((place) => !own.includes(place));
}

export function openTerminal(programs = [], env = {}) {
  // No browser is on this PATH, so none opens.
  const bin = pathWith("cp", "mkdir", ...programs);
  const node = `#!/bin/sh\nexec "${process.execPath}" ${BRIEF.join(" ")}`;
  writeFileSync(join(bin, "node"), `${node} "$@"`, { mode: 0o755 });
  writeFileSync(join(bin, "ringside"), `${node} "${CLI}" "$@"`, { mode: 0o755 });
  const folder = scratch();
  const settings = { PATH: bin, RINGSIDE_HOME: join(folder, ".home"), RINGSIDE_ADMIN_TOKEN: ORGANISER, ...env };
  const [replacements, ports] = [[], [0]];
  let cwd = folder;

  /** The text with each sample value replaced. It throws if the text could still reach what is not the test's. */
  function localised(text) {
    const local = replacements.reduce((sofar, [sample, real]) => sofar.replaceAll(sample, real), text);
    expect(strangersIn(local, ports), `Not run: ${local}`).toEqual([]);
    return local;
  }

  /** Resolves when the command has succeeded or, if it goes on, has said that it works. */
  async function run(command) {
    let line = command;
    if (/^ringside (serve|worker)/.test(line)) line += ` --host 127.0.0.1${line.includes("--port") ? "" : " --port 0"}`;
    line = localised(line);
    const shell = start(pathOf("bash"), ["--norc", "-o", "pipefail", "-c", line], {
      cwd,
      env: { ...settings, BROWSER: "", RINGSIDE_SERVER: "", no_proxy: "*" },
    });
    const [, works] = LASTING.find(([pattern]) => pattern.test(line)) ?? [];
    if (works) await shell.waitFor(works);
    else expect((await shell.done).code, `${line}\n${shell.output.stdout}${shell.output.stderr}`).toBe(0);
    if (line.startsWith("cd ")) cwd = join(cwd, line.slice(3));
    return shell;
  }

  return {
    folder,
    localised,
    run,
    replace: (sample, real) => replacements.push([sample, real]),
    /** Lets commands use a port of 127.0.0.1 that is the test's own. */
    allow: (port) => ports.push(port) && port,
    save(path, contents) {
      mkdirSync(dirname(join(cwd, path)), { recursive: true });
      writeFileSync(join(cwd, path), contents);
    },
  };
}
