// The library that plays a RobotPlayer. Its tests are gathered here so that javac runs once for all their bots.
import { afterAll, describe } from "vitest";
import { tidyUp } from "../../../support/robots/index.ts";

afterAll(tidyUp);

describe("the habits of published entries", () => import("./habits.ts"));
describe("a robot's turns", () => import("./turns.ts"));
describe("a robot's death", () => import("./deaths.ts"));
describe("senses", () => import("./senses.ts"));
describe("actions", () => import("./actions.ts"));
describe("signals", () => import("./signals.ts"));
describe("mishaps", () => import("./mishaps.ts"));
describe("notes and floods", () => import("./notes.ts"));
describe("random calls", () => import("./fuzz.ts"));
describe("rewritten classes", () => import("./language.ts"));
describe("hash codes", () => import("./hashes.ts"));
