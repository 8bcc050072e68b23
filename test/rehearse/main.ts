// `npm run rehearse`: runs that are too long for the suite. Each exits non-zero when one of its checks fails.
const RUNS = { day: "./day/main.ts", kills: "./kills/main.ts", network: "./network/main.ts" };

const run = RUNS[process.argv[2] ?? "day"];
if (!run) {
  console.error("Usage: npm run rehearse [-- day | kills [N] [SEED] | network]");
  process.exit(2);
}
await import(run);
process.exit();
