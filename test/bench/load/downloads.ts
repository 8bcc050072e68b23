/** Fetches one address so many times at once. */
export async function download(url, times) {
  await Promise.all(Array.from({ length: times }, async () => (await fetch(url)).arrayBuffer()));
}
