import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";

const FOLDER = new URL("../../../client/web/styles/", import.meta.url);

// A sheet stays loaded once its page has been visited, so two pages that share a class name restyle each other.
test("no class is defined by the sheets of two different parts", () => {
  const owners = new Map();
  const shared = [];
  for (const file of readdirSync(FOLDER)) {
    const [part] = file.split(/[-.]/);
    for (const [, name] of readFileSync(new URL(file, FOLDER), "utf8").matchAll(/^(\.[\w-]+)(?: \{|,)$/gm)) {
      if ((owners.get(name) ?? part) !== part) shared.push(`${name} in ${owners.get(name)} and ${part}`);
      owners.set(name, part);
    }
  }
  expect(owners.size).toBeGreaterThan(100);
  expect(shared).toEqual([]);
});
