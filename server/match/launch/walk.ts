import { readdirSync } from "node:fs";
import { join } from "node:path";
import { isJunk } from "../../../shared/code/junk.ts";
import { withFile } from "../../files.ts";

export type ListedFile = { path: string; isLink: boolean };

/** The first so many of its files and links, without junk, which is not walked. */
export function walkFolder(root: string, most: number): ListedFile[] {
  const files: ListedFile[] = [];
  function walk(folder: string): void {
    const found = withFile(join(root, folder), "read", () => readdirSync(join(root, folder), { withFileTypes: true }));
    const names = new Set(found.map(({ name }) => name));
    for (const one of found.filter(({ name }) => !isJunk(name, (sibling) => names.has(sibling)))) {
      if (files.length === most) return;
      const path = folder + one.name;
      if (one.isDirectory()) walk(`${path}/`);
      else if (one.isFile() || one.isSymbolicLink()) files.push({ path, isLink: one.isSymbolicLink() });
    }
  }
  walk("");
  return files.sort((a, b) => (a.path < b.path ? -1 : 1));
}
