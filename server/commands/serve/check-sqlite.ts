import { InputError, messageOf } from "../../../shared/errors.ts";

/** libsql throws as it is imported where it has no binary, so it is tried before the server's modules are. */
export async function checkSqlite(): Promise<void> {
  try {
    await import("libsql");
  } catch (error) {
    const { platform, arch } = process;
    const [cause] = messageOf(error).split(/\r?\n/);
    const advice =
      platform === "win32" && arch === "arm64"
        ? "has no build for Windows on ARM. Install the x64 build of Node.js, which Windows 11 runs too, and then install Ringside again (in a clone, run npm ci)"
        : `does not load on ${platform} ${arch} (${cause}). Install Ringside again with its optional dependencies (in a clone, run npm ci), or serve from an x64 Linux, macOS or Windows machine`;
    throw new InputError(`"serve" needs the database library libsql, which ${advice}. The other commands work here.`);
  }
}
