import type { PluginFlags } from "../flags.ts";
import { openBrowser, SHOWING, servePage } from "../local/serve-page.ts";
import { withReplay } from "./open.ts";
import { pageOf } from "./page.ts";

/** The `replay watch` command. */
export async function watch(file: string, flags: PluginFlags & { open?: boolean; port?: number }): Promise<void> {
  const page = await withReplay(file, flags, (replay, pack) => pageOf(pack, replay, file));
  const { address } = await servePage(page, flags.port);
  console.error(SHOWING);
  if (flags.open) await openBrowser(address);
  console.log(address.href);
}
