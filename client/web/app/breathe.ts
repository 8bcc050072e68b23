/** How long work may hold the page before it breathes. */
export const SLICE_MS = 12;

/** Lets the page draw and answer. Unlike a timer, a message is not slowed down in a hidden tab. */
export function breathe(): Promise<unknown> {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(null);
  return new Promise((resolve) => {
    port1.onmessage = () => resolve(port1.close());
  });
}
