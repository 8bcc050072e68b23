/** What a rewritten module exports for its `CountedInstance`. */
export const EXPORTS = {
  count: "ringside:count",
  stack: "ringside:stack",
  hooks: "ringside:hooks",
  memory: "ringside:memory",
  start: "ringside:start",
};

/** The places in the table of hooks. */
export const HOOKS = { check: 0, grow: 1 };

/** The types of those two, as a module's type section has them: `() → ()` and `(i32) → i32`. */
export const HOOK_TYPES = [
  [0x60, 0, 0],
  [0x60, 1, 0x7f, 1, 0x7f],
];
