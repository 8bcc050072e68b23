import { readFileSync } from "node:fs";
import { parse } from "@babel/parser";
import { expect, test } from "vitest";
import { packagePath } from "../../../../server/paths.ts";

const read = (path) => readFileSync(packagePath(path), "utf8");
const source = parse(read("client/web/renderers/renderer.ts"), { sourceType: "module", plugins: ["typescript"] });
const types = new Map(source.program.body.map(({ declaration }) => [declaration.id.name, declaration]));

function membersOf(node) {
  if (node.type === "TSTypeAliasDeclaration") return membersOf(node.typeAnnotation);
  if (node.type === "TSTypeReference") return membersOf(types.get(node.typeName.name));
  if (node.type === "TSIntersectionType") return node.types.flatMap(membersOf);
  return (node.members ?? node.body.body).map(({ key }) => key.name);
}

const manual = read("docs/renderers.md") + read("docs/controls.md");
const TYPES = ["Renderer", "Line", "Motion", "Paint", "Hotspot", "Selectable", "Piece", "Range", "Controls", "Button"];

test.each(TYPES)("the manual has a row for each member of %s, and for nothing else", (name) => {
  const [section] = manual.split(`\n### ${name}\n`)[1].split("\n#");
  const firstCells = [...section.matchAll(/^\| (`.*?) \|/gm)].map(([, cell]) => cell).join();
  const listed = [...firstCells.matchAll(/`(\w+)[^`]*`/g)].map(([, member]) => member);
  expect(listed.sort()).toEqual(membersOf(types.get(name)).sort());
});
