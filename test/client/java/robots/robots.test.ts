// The library that plays a RobotPlayer. Its tests are gathered here so that javac runs once for all their bots.
import { afterAll, describe } from "vitest";
import { tidyUp } from "../../../support/robots/index.ts";

afterAll(tidyUp);

describe("the habits of published entries", () => import("./habits.ts"));
