/** "1 match", "2 matches". */
export const counted = (count: number, one: string, many = `${one}s`) => `${count} ${count === 1 ? one : many}`;

export const capitalised = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);

export const stallInWords = ({ ms, worker }: { ms: number; worker: string | null }) =>
  `${worker ? `The worker at ${worker}` : "The server"} stalled for ${(ms / 1000).toFixed(1)} s`;
