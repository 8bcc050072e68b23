/**
 * Before Node 22, V8 has only one optimising compiler, which takes as long as a whole match of house bots. If it inlines
 * less, it is done sooner. Call this once all is loaded, as a changed flag voids the code that Node has cached.
 */
export async function warmUpSooner(): Promise<void> {
  if (Number.parseInt(process.versions.node, 10) >= 22) return;
  (await import("node:v8")).setFlagsFromString("--max-inlined-bytecode-size-cumulative=150");
}
