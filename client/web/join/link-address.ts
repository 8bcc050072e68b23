// Which of the server's addresses goes into a link that somebody else will open.

export const isLoopback = (address: string) => /^https?:\/\/(localhost|127\.[\d.]+|\[::1\])(:|\/|$)/i.test(address);

/** What the server finds by itself, as against what it was told with `--url`. */
const isBare = (address: string) => /^http:\/\/(localhost|[\d.]+|\[[\da-f:]+\]):\d+$/i.test(address);

/** Best first. `here` is how the console reaches the server, which may be through a proxy that the server does not know of. */
export function linkAddresses(addresses: readonly string[], here: string): string[] {
  const [told, found] = [addresses.filter((one) => !isBare(one)), addresses.filter(isBare)];
  const all = [...new Set([...told, here, ...found])];
  return [...all.filter((one) => !isLoopback(one)), ...all.filter(isLoopback)];
}
