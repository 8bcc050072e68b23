#!/usr/bin/env node
// An old Node cannot even parse the program, so this file imports nothing before the check, and keeps to old syntax.
const [major = 0, minor = 0] = process.versions.node.split(".").map(Number);
// The build asks for more, as `engines` says. What it makes also runs on 21 and on every 22.
if (major < 20 || (major === 20 && minor < 19)) {
  console.error(
    `ringside: This is Node.js ${process.versions.node}, and Ringside needs 20.19 or later: see nodejs.org.`,
  );
  process.exit(2);
}
import("./program.ts");
