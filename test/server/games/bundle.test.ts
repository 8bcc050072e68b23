import { join } from "node:path";
import { expect, test } from "vitest";
import { bundle } from "../../../server/games/plugins/bundle.ts";
import { scratch } from "../../support/cli.ts";

test("a plug-in's JavaScript may import what it never uses", async () => {
  const folder = scratch({ "renderer.js": 'import fs from "node:fs";\nexport default { marker: "drawn" };' });
  expect(await bundle(join(folder, "renderer.js"))).toContain('"drawn"');
});
