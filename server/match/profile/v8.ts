import type { Profiler, Runtime } from "node:inspector";
import { fileURLToPath, pathToFileURL } from "node:url";
import { packagePath } from "../../paths.ts";
import { ANONYMOUS, type Costs, type OwnFunction, Profile } from "../../sandbox/profile.ts";

const OUTSIDE_JAVASCRIPT = ["(idle)", "(program)"];

/** In milliseconds. */
export function costsOfV8({ nodes, samples = [], timeDeltas = [] }: Profiler.Profile): Costs {
  const byId = new Map(nodes.map((node) => [node.id, node]));
  const callers = new Map(nodes.flatMap((node) => (node.children ?? []).map((child) => [child, node])));
  const costs = new Map<number, number>();
  for (const [at, id] of samples.entries()) costs.set(id, (costs.get(id) ?? 0) + Math.max(0, timeDeltas[at]!) / 1000);
  const ours = pathToFileURL(packagePath("dist/")).href;
  const isOwn = ({ url }: Runtime.CallFrame) =>
    url.startsWith("file:") && !url.startsWith(ours) && !/\/node_modules\/|\/ringside\.mjs$/.test(url);
  const profile = new Profile();
  for (const [id, cost] of costs) {
    if (OUTSIDE_JAVASCRIPT.includes(byId.get(id)!.callFrame.functionName)) continue;
    const frames: Runtime.CallFrame[] = [];
    for (let node = byId.get(id); node; node = callers.get(node.id)) frames.push(node.callFrame);
    profile.addSample(frames.filter(isOwn).map(functionOf), cost);
  }
  return profile.costs;
}

const functionOf = ({ functionName, url, lineNumber }: Runtime.CallFrame): OwnFunction => ({
  name: functionName || ANONYMOUS,
  file: fileURLToPath(url),
  line: lineNumber + 1,
});
