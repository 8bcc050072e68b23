import { execSync } from "node:child_process";
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { afterAll, beforeAll, expect, test } from "vitest";
import { packagePath } from "../server/paths.ts";
import { browserTest, openPage } from "./support/browser.ts";
import { scratch, start } from "./support/cli.ts";
import { AUCTION, samplesIn } from "./support/guide.ts";
import { until } from "./support/server.ts";

const home = mkdtempSync(join(tmpdir(), "ringside package-"));
const installed = (args, cwd) =>
  start(process.execPath, [join(home, "node_modules/ringside/dist/server/cli/main.js"), ...args], { cwd });

beforeAll(() => {
  const npm = (words, cwd) => execSync(`npm ${words}`, { cwd, encoding: "utf8", stdio: "pipe" });
  const manifest = JSON.parse(readFileSync(packagePath("package.json"), "utf8"));
  const file = `${manifest.name}-${manifest.version}.tgz`;
  // From a copy, since npm 10 runs "prepare" whatever it is told, and other tests are using dist.
  const copy = join(home, "copy");
  for (const path of manifest.files.filter((one) => !one.startsWith("!"))) {
    cpSync(packagePath(path), join(copy, path), { recursive: true });
  }
  writeFileSync(join(copy, "package.json"), JSON.stringify({ ...manifest, scripts: {} }));
  npm("pack --pack-destination ..", copy);
  rmSync(copy, { recursive: true });
  writeFileSync(join(home, "package.json"), '{"type":"module"}');
  npm(`install --prefer-offline --no-audit --no-fund ./${file}`, home);
});
afterAll(() => rmSync(home, { recursive: true, force: true }));

test("the guide's game has under 150 lines, and it and the SDK's sample check against the package's types", async () => {
  expect(Object.values(AUCTION).join("").split("\n").length).toBeLessThan(150);
  const files = { ...AUCTION, "auction/sample.ts": samplesIn("sdk.md", "ts")[0] };
  for (const [path, code] of Object.entries(files)) writeFileSync(join(home, path.replace("auction/", "")), code);
  const compilerOptions = { strict: true, noEmit: true, skipLibCheck: true, allowImportingTsExtensions: true };
  writeFileSync(
    join(home, "tsconfig.json"),
    JSON.stringify({ compilerOptions: { ...compilerOptions, module: "nodenext" } }),
  );
  const checked = await start(process.execPath, [packagePath("node_modules/typescript/bin/tsc"), "-p", home]).done;
  expect(checked).toMatchObject({ code: 0, stdout: "" });
});

test("the installed bin plays a match", () => {
  const printed = execSync("npx --no ringside match maze --bot greedy --rounds 5 --json", { cwd: home });
  expect(JSON.parse(printed)).toMatchObject({ game: "maze", rounds: 5 });
});

browserTest("the guide's game is played, verified, exported, served and dropped on the page", async () => {
  const cwd = scratch({ ...AUCTION, "bot.ts": "export default { act: (view) => view.prize };" });
  const run = async (line) => {
    const { code, stdout, stderr } = await installed(`${line} --plugin auction`.split(" "), cwd).done;
    expect(code, stderr).toBe(0);
    return stdout;
  };
  const result = JSON.parse(await run("match auction --bot bot.ts --sandbox --bot random --replay a.ringside --json"));
  expect(result).toMatchObject({ game: "auction", rounds: 20, reason: "sold-out" });
  expect(result.players[0].score).toBeGreaterThan(0);
  expect(JSON.parse(await run("replay verify a.ringside --json"))).toEqual(result);
  await run("replay export a.ringside");
  const page = await openPage(`${pathToFileURL(join(cwd, "a.html"))}#/?round=10`);
  const showsASale = () =>
    page
      .getByText(/won \d for \d+ coins/)
      .first()
      .waitFor();
  await showsASale();
  const sky = () => {
    const canvases = [...document.querySelectorAll("canvas")].filter(({ width }) => width > 0);
    const pixels = canvases.map((one) => one.getContext("2d").getImageData(0, 0, one.width, one.height).data);
    return pixels.some(({ buffer }) => new Uint32Array(buffer).includes(0xffe9b456));
  };
  await until(() => page.evaluate(sky));

  const server = installed("serve --host 127.0.0.1 --port 0 --plugin auction --game auction".split(" "), cwd);
  const [, url] = await server.waitFor(/open at (\S+)\n/);
  const [{ id }] = await until(async () => {
    const matches = await (await fetch(`${url}/api/matches`)).json();
    return matches.length > 0 && matches;
  });
  await page.goto(`${url}/#/matches/${id}`);
  await showsASale();
  await page.goto(`${url}/#/replay`);
  await page.locator("input[type=file]").setInputFiles(join(cwd, "a.ringside"));
  await page.getByText("a.ringside").first().waitFor();
  await showsASale();
});
