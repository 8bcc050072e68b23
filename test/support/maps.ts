import { readFileSync } from "node:fs";
import { packagePath } from "../../server/paths.ts";

export const mapPath = (name) => packagePath(`test/fixtures/maps/${name}`);

/** The text of a map as a user might make it. */
export const mapFixture = (name) => readFileSync(mapPath(name), "utf8");
