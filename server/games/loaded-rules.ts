import { hashOf } from "../../shared/hash.ts";
import type { Catalog } from "./catalog.ts";
import { linkModule } from "./plugins/link.ts";

/** One version of a game, as one process has it. Only a plug-in has a `fingerprint`, which stands for its code. */
export type LoadedRules = { name: string; version: number; bots: string[]; fingerprint?: string };

export function loadedRulesOf({ versions }: Catalog): Promise<LoadedRules[]> {
  return Promise.all(
    versions.map(async ({ game: { name, version }, bots, plugin }) => ({
      name,
      version,
      bots: Object.keys(bots),
      ...(plugin && { fingerprint: await fingerprintOf(plugin.game) }),
    })),
  );
}

/** A folder that is copied to another system may get other line endings. */
const fingerprintOf = async (file: string) => hashOf((await linkModule(file)).replaceAll("\r\n", "\n"));

/** Those of a worker's rules that are the server's too, and a sentence for each of the server's that it is without. */
export function compareRules(server: readonly LoadedRules[], worker: readonly LoadedRules[]) {
  const shared: LoadedRules[] = [];
  const warnings: string[] = [];
  for (const { name, version, fingerprint } of server) {
    const own = worker.find((rules) => rules.name === name && rules.version === version);
    if (own && own.fingerprint === fingerprint) shared.push(own);
    else {
      const cause = own ? "its code differs from the server's: copy that folder again" : "it lacks that --plugin";
      warnings.push(`It gets no matches of version ${version} of ${name}, as ${cause}.`);
    }
  }
  return { shared, warnings };
}
