import { fail } from "../wasi/errno.ts";
import { type Entry, FIRST_FILE } from "../wasi/files.ts";
import { COSTS } from "../wasi/limits.ts";
import type { Machine, SystemCall } from "../wasi/machine.ts";

const CURRENT_FOLDER = -100 >>> 0;
const OPEN = { writing: 0o3, create: 0o100, folder: 0o200000 };
const ACCESS_WRITING = 2;
const MODES = { pipe: 0o010600, folder: 0o040555, file: 0o100444 };
const DIRENT = { bytes: 280, longestName: 255, folder: 4, file: 8 };
/** Duplicating a descriptor is the one use of `fcntl` that cannot be ignored. */
const DUPLICATE = [0, 1030];

const WRITING = [
  "mkdirat",
  "mknodat",
  "rmdir",
  "unlinkat",
  "renameat",
  "symlinkat",
  "chmod",
  "truncate64",
  "utimensat",
];

/** Emscripten finds and opens files as Linux does, and then reads them through WASI. */
export function fileCalls(machine: Machine, startFolder: string): Record<string, SystemCall> {
  const { files } = machine.setting;
  let folder = startFolder;
  const find = (fd: number, path: number) =>
    files.find(fd === CURRENT_FOLDER ? folder : files.get(fd).entry.path, machine.path(path));

  function stat(entry: Entry | undefined, at: number): void {
    const struct = machine.blankStruct(at, 96);
    struct.setUint32(4, MODES[entry ? (entry.bytes ? "file" : "folder") : "pipe"], true);
    struct.setUint32(8, 1, true);
    struct.setUint32(24, entry?.bytes?.length ?? 0, true);
    struct.setUint32(32, 4096, true);
    struct.setUint32(88, entry?.inode ?? 0, true);
  }

  return {
    ...Object.fromEntries(WRITING.map((name) => [`__syscall_${name}`, () => fail("readOnly")])),
    __syscall_openat(fd: number, path: number, flags: number) {
      if (flags & (OPEN.writing | OPEN.create)) fail("readOnly");
      const entry = find(fd, path);
      return entry.bytes && flags & OPEN.folder ? fail("notFolder") : files.open(entry);
    },
    __syscall_stat64: (path: number, at: number) => stat(find(CURRENT_FOLDER, path), at),
    __syscall_lstat64: (path: number, at: number) => stat(find(CURRENT_FOLDER, path), at),
    __syscall_newfstatat: (fd: number, path: number, at: number) => stat(find(fd, path), at),
    __syscall_fstat64: (fd: number, at: number) => stat(fd < FIRST_FILE ? undefined : files.get(fd).entry, at),
    __syscall_faccessat: (fd: number, path: number, mode: number) =>
      find(fd, path) && mode & ACCESS_WRITING ? fail("readOnly") : 0,
    __syscall_readlinkat: () => fail("invalid"),
    __syscall_ioctl: () => fail("notTerminal"),
    __syscall_fcntl64: (_: number, command: number) => (DUPLICATE.includes(command) ? fail("unsupported") : 0),
    __syscall_getcwd: (at: number, room: number) =>
      Buffer.byteLength(folder) < room ? machine.setText(at, folder) : fail("range"),
    __syscall_chdir(path: number) {
      const entry = find(CURRENT_FOLDER, path);
      folder = entry.children ? entry.path : fail("notFolder");
    },
    __syscall_getdents64(fd: number, at: number, room: number) {
      const open = files.get(fd);
      const children = open.entry.children ?? fail("notFolder");
      const listed = children.slice(open.position, open.position + Math.floor(room / DIRENT.bytes));
      for (const [index, { name, inode, bytes }] of listed.entries()) {
        machine.counted.charge(COSTS.path);
        const dirent = machine.blankStruct(at + index * DIRENT.bytes, DIRENT.bytes);
        dirent.setUint32(0, inode, true);
        dirent.setUint32(8, ++open.position, true);
        dirent.setUint16(16, DIRENT.bytes, true);
        dirent.setUint8(18, bytes ? DIRENT.file : DIRENT.folder);
        new TextEncoder().encodeInto(name, machine.bytes(dirent.byteOffset + 19, DIRENT.longestName));
      }
      return listed.length * DIRENT.bytes;
    },
  };
}
