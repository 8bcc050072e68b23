/** Ends a run by saying how many tests were skipped for want of each thing. */
export const skipReporter = {
  onTestRunEnd(modules) {
    const counts = new Map();
    for (const one of modules.flatMap((module) => [...module.children.allTests("skipped")])) {
      const { note } = one.result();
      if (note) counts.set(note, (counts.get(note) ?? 0) + 1);
    }
    if (counts.size === 0) return;
    const rows = [...counts]
      .sort((a, b) => b[1] - a[1])
      .map(([note, count]) => `${String(count).padStart(6)}  ${note}`);
    console.log(["Tests that were skipped, and why:", ...rows, "docs/testing.md says what to install.\n"].join("\n"));
  },
};
