import { indentUnit } from "@codemirror/language";
import type { Extension } from "@codemirror/state";
import { whenReachable } from "../../app/retry.ts";

const FOUR_SPACES = indentUnit.of("    ");

/** Each is fetched when a file first needs it. */
const MODES: [ending: RegExp, load: () => Promise<Extension>][] = [
  [/\.[cm]?[jt]s$/i, async () => (await import("@codemirror/lang-javascript")).javascript({ typescript: true })],
  [/\.py$/i, async () => [(await import("@codemirror/lang-python")).python(), FOUR_SPACES]],
  [/\.java$/i, async () => [(await import("@codemirror/lang-java")).java(), FOUR_SPACES]],
  [/\.json$/i, async () => (await import("@codemirror/lang-json")).json()],
  [/\.(c|cc|cpp|h|hpp)$/i, async () => [(await import("@codemirror/lang-cpp")).cpp(), FOUR_SPACES]],
];

/** A file is plain text if it has no mode. It waits for as long as the server cannot be reached. */
export async function modeOf(path: string, signal: AbortSignal): Promise<Extension> {
  const load = MODES.find(([ending]) => ending.test(path))?.[1];
  return load ? whenReachable(signal, load).catch(() => []) : [];
}
