// The licences of the libraries that are bundled into dist/, which must go with every copy.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";

export const LICENCES = "dist/web/licences.txt";

const folders = new Set();

/** A plug-in for the bundler, which notes each library that has code in a bundle. */
export const noteLibraries = {
  name: "note-libraries",
  renderChunk(_code, { moduleIds }) {
    for (const id of moduleIds) {
      const [folder] = /^[^\0].*node_modules\/(@[^/]+\/)?[^/]+/.exec(id.replaceAll("\\", "/")) ?? [];
      if (folder) folders.add(folder);
    }
  },
};

function noticeOf(folder) {
  const { name, version, license } = JSON.parse(readFileSync(`${folder}/package.json`, "utf8"));
  const texts = readdirSync(folder)
    .filter((file) => /^(licen[cs]e|notice|thirdpartynotice)/i.test(file))
    .map((file) => readFileSync(`${folder}/${file}`, "utf8").trim());
  return [`==== ${name} ${version} (${license})`, ...texts].join("\n\n");
}

export function writeLicences() {
  writeFileSync(LICENCES, `${[...new Set([...folders].map(noticeOf))].sort().join("\n\n")}\n`);
}
