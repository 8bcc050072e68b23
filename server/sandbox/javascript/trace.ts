/** The name under which the author's file runs. */
export const BOT_FILE = "bot";

const FRAMES_SHOWN = 8;
const FRAME = new RegExp(`^ +at (?:(.+) \\()?${BOT_FILE}:(\\d+)`);

/** The frames of a QuickJS stack that are the author's, innermost first. Columns are lost with the types. */
export function framesOf(stack: unknown): { name: string | undefined; line: number }[] {
  const lines = typeof stack === "string" ? stack.split("\n", 50) : [];
  return lines.flatMap((text) => {
    const [, name, line] = FRAME.exec(text) ?? [];
    return line ? { name: name?.startsWith("<") ? undefined : name, line: Number(line) } : [];
  });
}

export function traceOf({ name, message, stack }: Partial<Error>): string {
  const frames = framesOf(stack).map(({ name, line }) => `    at line ${line}${name ? `, in ${name}` : ""}`);
  return [`${name}: ${message}`, ...frames.slice(0, FRAMES_SHOWN)].join("\n");
}
