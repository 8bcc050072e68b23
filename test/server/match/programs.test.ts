import { chmodSync, symlinkSync } from "node:fs";
import { delimiter, join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { findProgram } from "../../../server/match/launch/programs.ts";
import { scratch } from "../../support/cli.ts";

// `which` has chosen Unix's rules by now, so it is as blind to these .exe files as it is to aliases on Windows.
test("on Windows, an app from the Store is found, but not a Python that only points to the Store", () => {
  const apps = scratch({ "python.exe": "#!/bin/sh\nexit 0", "python3.exe": "#!/bin/sh\nexit 49" });
  for (const name of ["python.exe", "python3.exe"]) chmodSync(join(apps, name), 0o755);
  symlinkSync("out of stat's sight", join(apps, "julia.exe"));
  vi.stubEnv("PATH", [scratch(), apps].join(delimiter));
  onTestFinished(vi.unstubAllEnvs);
  vi.spyOn(process, "platform", "get").mockReturnValue("win32");
  const found = ["julia", "python", "python3", "py"].map((name) => findProgram(name));
  vi.restoreAllMocks();
  expect(found).toEqual([join(apps, "julia.exe"), join(apps, "python.exe"), undefined, undefined]);
});
