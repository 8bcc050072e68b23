// What a jailed program sees of this machine: shared libraries and its language's own folders, and nothing else.
import { existsSync, lstatSync, readdirSync, readlinkSync, realpathSync } from "node:fs";
import { machine } from "node:os";
import { dirname, join, relative, resolve } from "node:path";

const isWithin = (path: string, folder: string) => `${path}/`.startsWith(join(folder, "/"));

function libraries(): string[] {
  // Where libraries have a folder to themselves, the rest of /usr/lib is left out.
  const own = `lib/${machine()}-linux-gnu`;
  const folder = existsSync(`/usr/${own}`) ? own : "lib";
  const loaders = ["/lib64", "/usr/lib64", "/lib/ld-linux-aarch64.so.1", "/etc/ld.so.cache", "/etc/alternatives"];
  return [`/${folder}`, `/usr/${folder}`, ...loaders, "/usr/lib/locale/C.utf8", "/usr/lib/locale/C.UTF-8"];
}

/** Where the links in a folder lead, step by step. A JDK from a Linux distribution keeps its settings in /etc. */
export function linkedFrom(path: string): string[] {
  if (!existsSync(path)) return [];
  const stats = lstatSync(path);
  if (stats.isDirectory()) return readdirSync(path).flatMap((name) => linkedFrom(join(path, name)));
  if (!stats.isSymbolicLink()) return [];
  const target = resolve(dirname(path), readlinkSync(path));
  return [target, ...linkedFrom(target)];
}

/** Bubblewrap's arguments that show `paths`, read-only, and cover any of the `hidden` folders that lies inside them. */
export function mountsOf(paths: readonly string[], hidden: readonly string[]): string[] {
  const wanted = [...new Set([...libraries(), ...paths])].filter((path) => existsSync(path));
  const secrets = hidden.filter((path) => existsSync(path)).map((path) => realpathSync(path));
  const covered = wanted.flatMap((path) => {
    const real = realpathSync(path);
    return secrets.filter((secret) => isWithin(secret, real)).map((secret) => join(path, relative(real, secret)));
  });
  const places = [
    ...wanted.filter((path) => !covered.includes(path)).map((path) => ({ path, isShown: true })),
    ...covered.map((path) => ({ path, isShown: false })),
  ].sort((a, b) => a.path.length - b.path.length);

  // Each is mounted only if the nearest one around it does not already do the same.
  const mounts: typeof places = [];
  for (const place of places) {
    const around = mounts.findLast(({ path }) => isWithin(place.path, path));
    if (place.isShown !== (around?.isShown ?? false)) mounts.push(place);
  }
  return [
    // The folders that a mount makes for itself are closed to all but their owner.
    ...mounts.flatMap(({ path, isShown }) =>
      isShown ? ["--dir", dirname(path), "--ro-bind", path, path] : ["--tmpfs", path],
    ),
    ...mounts.flatMap(({ path, isShown }) => (isShown ? [] : ["--remount-ro", path])),
  ];
}
