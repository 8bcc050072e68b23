/** What `own-files.ts` offers. It knows a file by its place among the bot's files. */
export type Host = {
  read(index: number, from: number, to: number): ArrayBuffer;
  readText(index: number, encoding: string): string;
  decode(bytes: ArrayBufferLike, encoding: string): string;
};

export const host = {} as Host;

/** By absolute path. */
export const files = new Map<string, { index: number; size: number }>();
