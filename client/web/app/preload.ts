import { served, unreachable } from "./api.ts";

const fetched = new Map<string, Promise<unknown>>();
const applied = new Map<string, Promise<unknown>>();
for (const tag of document.querySelectorAll("link[href], script[src]")) {
  const url = (tag as HTMLLinkElement).href ?? (tag as HTMLScriptElement).src;
  for (const done of [fetched, applied]) done.set(url, Promise.resolve());
}

/**
 * The build puts this around each `import()`, in place of Vite's own. A browser remembers a module that it failed to
 * load for as long as the page is open. So a chunk's files are first fetched into its cache, which can be tried again.
 */
export async function __vitePreload<T>(load: () => Promise<T>, files: string[] = [], importer?: string): Promise<T> {
  const urls = files.map((file) => new URL(file, importer).href);
  await Promise.all(urls.map(once(fetched, served)));
  await Promise.all(urls.filter((url) => url.endsWith(".css")).map(once(applied, applyStyles)));
  return load();
}

/** Does the work for each address until it has once succeeded. */
const once = (done: Map<string, Promise<unknown>>, work: (url: string) => Promise<unknown>) => (url: string) => {
  if (!done.has(url)) {
    const doing = work(url).then(() => {});
    done.set(url, doing);
    doing.catch(() => done.delete(url));
  }
  return done.get(url);
};

const applyStyles = (href: string) =>
  new Promise((onload, reject) => {
    const onerror = () => reject(unreachable());
    document.head.append(Object.assign(document.createElement("link"), { rel: "stylesheet", href, onload, onerror }));
  });
