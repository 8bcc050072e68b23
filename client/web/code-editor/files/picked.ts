import { isJunk, withoutJunk } from "../../../../shared/code/junk.ts";
import { checkSizes, checkZipSize, FILE_LIMIT } from "../../../../shared/code/limits.ts";
import { cleanPath } from "../../../../shared/code/paths.ts";
import { isZip } from "../../../../shared/code/zip.ts";
import type { Files } from "./files.ts";

/** A file that was chosen or dropped, and is not read yet. */
export type Picked = { path: string; file: File };

export const chosenOf = (files: File[]): Picked[] =>
  files.map((file) => ({ path: file.webkitRelativePath || file.name, file }));

/** It must be called during the drop, after which the browser empties `transfer`. */
export async function droppedOf(transfer: DataTransfer): Promise<Picked[]> {
  const entries = [...transfer.items].flatMap((item) => item.webkitGetAsEntry() ?? []);
  // What is dragged from another program need not be on the disk, and then has no entry.
  if (entries.length === 0) return chosenOf([...transfer.files]);
  const picked: Picked[] = [];
  async function visit(siblings: FileSystemEntry[]): Promise<void> {
    const names = new Set(siblings.map(({ name }) => name));
    for (const entry of siblings) {
      if (picked.length > FILE_LIMIT) return;
      if (isJunk(entry.name, (name) => names.has(name))) continue;
      if (entry.isDirectory) await visit(await listFolder(entry as FileSystemDirectoryEntry));
      else picked.push({ path: entry.fullPath.slice(1), file: await fileOf(entry as FileSystemFileEntry) });
    }
  }
  await visit(entries);
  return picked;
}

/** Reads no junk, and nothing at all if the rest is over a limit. */
export async function readPicked(picked: Picked[]): Promise<Files> {
  const kept = withoutJunk(picked.map(({ path, file }) => ({ path: cleanPath(path), size: file.size, file })));
  if (kept.length > 1 || !isZip(kept[0]?.path ?? "")) checkSizes(kept);
  else checkZipSize(kept[0]!.size);
  const read = kept.map(async ({ path, file }) => [path, new Uint8Array(await file.arrayBuffer())] as const);
  return new Map(await Promise.all(read));
}

const fileOf = (entry: FileSystemFileEntry) => new Promise<File>((resolve, reject) => entry.file(resolve, reject));

async function listFolder(folder: FileSystemDirectoryEntry): Promise<FileSystemEntry[]> {
  const reader = folder.createReader();
  const entries: FileSystemEntry[] = [];
  for (;;) {
    const some = await new Promise<FileSystemEntry[]>((resolve, reject) => reader.readEntries(resolve, reject));
    if (some.length === 0) return entries;
    entries.push(...some);
  }
}
