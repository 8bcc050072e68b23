// Builds the sandbox's Python. That takes half a minute, so each step is kept until what it is made from changes.
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";

const CACHE = "node_modules/.cache/ringside";
const SOURCE = "server/sandbox/python";

const hashOf = (parts) => parts.reduce((hash, part) => hash.update(part), createHash("sha256")).digest("hex");
const pyodideFile = (name) => readFileSync(`node_modules/pyodide/${name}`);
const filesIn = (folder) =>
  readdirSync(folder)
    .filter((name) => name.endsWith(".ts"))
    .map((name) => readFileSync(`${folder}/${name}`));

function cached(name, inputs, make) {
  const folder = `${CACHE}/${name}`;
  const path = `${folder}/${hashOf(inputs)}`;
  if (existsSync(path)) return readFileSync(path);
  const made = make();
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  writeFileSync(`${path}.part`, made);
  renameSync(`${path}.part`, path);
  return made;
}

export async function buildPython() {
  const { compileLibrary, countedPython, snapshot } = await import(`../../build/${SOURCE}/build/snapshot.js`);
  const [version, script] = [pyodideFile("package.json"), readFileSync(`${SOURCE}/build/compile-library.py`, "utf8")];
  const guest = new Map([
    ["_sandbox.py", readFileSync(`${SOURCE}/guest/_sandbox.py`)],
    ["ringside.py", readFileSync("client/starters/python/ringside.py")],
  ]);
  const host = ["server/sandbox/counting", "server/sandbox/wasi", SOURCE, `${SOURCE}/build`].flatMap(filesIn);
  const packed = cached("python", [version, script, ...guest.values(), ...host], () => {
    console.error("Building Python for the sandbox, which can take a minute.");
    const counted = countedPython(pyodideFile("pyodide.asm.wasm"));
    const library = cached("library", [version, script], () =>
      compileLibrary(counted, pyodideFile("python_stdlib.zip"), script),
    );
    return gzipSync(snapshot(counted, library, guest));
  });
  const hash = hashOf([packed]);
  mkdirSync("dist/web/runtimes");
  writeFileSync(`dist/web/runtimes/python-${hash}.gz`, packed);
  writeFileSync("dist/web/runtimes/NOTICE.txt", readFileSync(`${SOURCE}/build/NOTICE.txt`));
  writeFileSync("dist/server/sandbox/bundles/runtimes.json", JSON.stringify({ python: hash }));
}
