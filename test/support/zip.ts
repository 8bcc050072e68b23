import { zipSync } from "fflate";

export const bytes = (contents) => (typeof contents === "string" ? new TextEncoder().encode(contents) : contents);

/** From paths and contents, or `[contents, fflate's options]`. */
export function zipOf(files) {
  const entries = Object.entries(files).map(([path, file]) => {
    const [contents, options] = Array.isArray(file) ? file : [file];
    return [path, [bytes(contents), { mtime: "2020-01-01", ...options }]];
  });
  return Buffer.from(zipSync(Object.fromEntries(entries)));
}

export const LINK = { os: 3, attrs: 0o120777 << 16 };

/** Where the zip's directory lists its entry number `index`. */
export function entryAt(zip, index = 0) {
  let at = zip.readUInt32LE(zip.length - 6);
  for (let skipped = 0; skipped < index; skipped++) at += 46 + zip.readUInt16LE(at + 28) + zip.readUInt16LE(at + 30);
  return at;
}
