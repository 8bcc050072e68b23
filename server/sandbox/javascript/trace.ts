/** The name under which the entry runs. Its other files run as "bot/PATH". */
export const BOT_MODULE = "bot";

const FRAMES_SHOWN = 8;
const FRAME = new RegExp(`^ +at (?:(.+) \\()?${BOT_MODULE}/?((?<=/).+?|):(\\d+)`);

/**
 * The frames of a QuickJS stack that are the author's, innermost first. `path` is empty for the entry. Columns are
 * lost with the types.
 */
export function framesOf(stack: unknown): { name: string | undefined; path: string; line: number }[] {
  const lines = typeof stack === "string" ? stack.split("\n", 50) : [];
  return lines.flatMap((text) => {
    const [, name, path, line] = FRAME.exec(text) ?? [];
    return line ? { name: name?.startsWith("<") ? undefined : name, path: path!, line: Number(line) } : [];
  });
}

/** This runs in the bot's steps, so it picks the comma without a branch. */
export function traceOf({ name, message, stack }: Partial<Error>): string {
  const frames = framesOf(stack).map(
    ({ name, path, line }) => `    at ${path}${[", ", ""][+!path]}line ${line}${name ? `, in ${name}` : ""}`,
  );
  return [`${name}: ${message}`, ...frames.slice(0, FRAMES_SHOWN)].join("\n");
}
