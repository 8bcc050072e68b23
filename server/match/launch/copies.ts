// Copies of bots' files, which last as long as this process.
import { cpSync, existsSync, mkdirSync, mkdtempSync, rmSync, statSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, dirname, join } from "node:path";
import type { BotCode } from "../../../shared/code/bot-code.ts";
import { withFile } from "../../files.ts";
import { listFolder } from "./bot-files.ts";

const folders: string[] = [];
process.on("exit", () => {
  for (const folder of folders) rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
});

export function newFolder(): string {
  const folder = withFile(tmpdir(), "write in", () => mkdtempSync(join(tmpdir(), "ringside-")));
  folders.push(folder);
  return folder;
}

function copy(from: string, to: string): string {
  withFile(from, "read", () => cpSync(from, to, { recursive: true, dereference: true }));
  return to;
}

export const copyOfFile = (file: string) => copy(file, join(newFolder(), basename(file)));

/** Packages are too large to copy, so the copy uses those that the original would. */
export function copyOfFolder(folder: string): string {
  const copied = newFolder();
  for (const { path } of listFolder(folder)) copy(join(folder, path), join(copied, path));
  const packages = nearest("node_modules", folder);
  if (packages) symlinkSync(packages, join(copied, "node_modules"), "junction");
  return copied;
}

function nearest(name: string, folder: string): string | undefined {
  if (existsSync(join(folder, name))) return join(folder, name);
  return dirname(folder) === folder ? undefined : nearest(name, dirname(folder));
}

/** By the zip, and when it was saved. */
const unpacked = new Map<string, string>();

/** The folder that holds `code`, which came from this file. */
export function unpack(zip: string, { files }: BotCode): string {
  const key = `${zip} ${statSync(zip).mtimeMs}`;
  if (unpacked.has(key)) return unpacked.get(key)!;
  const folder = newFolder();
  for (const [path, bytes] of files) {
    withFile(join(folder, path), "write", () => {
      mkdirSync(dirname(join(folder, path)), { recursive: true });
      writeFileSync(join(folder, path), bytes);
    });
  }
  unpacked.set(key, folder);
  return folder;
}
