import { MB } from "../limits.ts";
import { fail } from "./errno.ts";
import { type Entry, FIRST_FILE } from "./files.ts";
import { COSTS } from "./limits.ts";
import type { Machine, SystemCall } from "./machine.ts";

const MOST_BUFFERS = 1024;
/** The host makes text of what is written. A program writes the rest again, as it would to a pipe. */
const LONGEST_WRITE = 2 * MB;

const FILE_TYPE = { pipe: 0, folder: 3, file: 4 };

const OPEN = { create: 1, folder: 2, truncate: 8 };
const RIGHT_TO_WRITE = 1n << 6n;
const ALL_RIGHTS = (1n << 30n) - 1n;

const WRITING = [
  ...["create_directory", "remove_directory", "unlink_file", "rename", "link", "symlink", "filestat_set_times"].map(
    (name) => `path_${name}`,
  ),
  ...["pwrite", "allocate", "filestat_set_size", "filestat_set_times"].map((name) => `fd_${name}`),
];

const typeOf = (entry: Entry | undefined) => FILE_TYPE[entry ? (entry.bytes ? "file" : "folder") : "pipe"];

/** WASI's calls on files and the three streams. The first file that was opened is the folder in which it starts. */
export function fileCalls(machine: Machine): Record<string, SystemCall> {
  const { world, setting } = machine;
  const { files } = setting;
  const entryOf = (fd: number) => (fd < FIRST_FILE ? undefined : files.get(fd).entry);
  const find = (fd: number, at: number, length: number) =>
    files.find(files.get(fd).entry.path, machine.path(at, length));

  /** Moves bytes for each of a list of buffers, until one comes short. */
  function transfer(list: number, count: number, totalAt: number, move: (at: number, length: number) => number): void {
    if (count > MOST_BUFFERS) fail("invalid");
    let total = 0;
    for (let item = list; item < list + 8 * count; item += 8) {
      machine.counted.charge(COSTS.call);
      const length = machine.u32(item + 4);
      const moved = length === 0 ? 0 : move(machine.u32(item), length);
      total += moved;
      if (moved < length) break;
    }
    machine.setU32(totalAt, total);
  }

  function copyIn(at: number, bytes: Uint8Array): number {
    machine.bytes(at, bytes.length).set(bytes);
    return bytes.length;
  }

  function readFile(file: { entry: Entry; position: number }, list: number, count: number, totalAt: number): void {
    const bytes = file.entry.bytes ?? fail("isFolder");
    transfer(list, count, totalAt, (at, length) => {
      const moved = copyIn(at, bytes.subarray(file.position, file.position + length));
      file.position += moved;
      return moved;
    });
  }

  function readInput(list: number, count: number, totalAt: number): void {
    let isFirst = true;
    transfer(list, count, totalAt, (at, length) => {
      const isDry = !isFirst && world.available(false) === 0;
      isFirst = false;
      return isDry ? 0 : copyIn(at, world.read(length));
    });
  }

  function stat(entry: Entry | undefined, at: number): void {
    const struct = machine.blankStruct(at, 64);
    struct.setUint32(8, entry?.inode ?? 0, true);
    struct.setUint8(16, typeOf(entry));
    struct.setUint8(24, 1);
    struct.setUint32(32, entry?.bytes?.length ?? 0, true);
  }

  function preopened(fd: number): Uint8Array {
    return fd === FIRST_FILE ? new TextEncoder().encode(files.get(fd).entry.path) : fail("badFile");
  }

  return {
    ...Object.fromEntries(WRITING.map((name) => [name, () => fail("readOnly")])),
    ...Object.fromEntries(["advise", "sync", "datasync", "fdstat_set_flags"].map((name) => [`fd_${name}`, () => 0])),
    path_readlink: () => fail("invalid"),
    fd_close: (fd: number) => files.close(fd),
    fd_read: (fd: number, list: number, count: number, totalAt: number) =>
      fd === 0 ? readInput(list, count, totalAt) : readFile(files.get(fd), list, count, totalAt),
    fd_pread: (fd: number, list: number, count: number, offset: bigint, totalAt: number) =>
      readFile({ ...files.get(fd), position: Number(BigInt.asUintN(64, offset)) }, list, count, totalAt),
    fd_write(fd: number, list: number, count: number, totalAt: number) {
      const stream = fd === 1 ? "stdout" : fd === 2 ? "stderr" : fail("badFile");
      transfer(list, count, totalAt, (at, length) => {
        const bytes = machine.bytes(at, Math.min(length, LONGEST_WRITE));
        world.write(stream, bytes);
        return bytes.length;
      });
    },
    fd_seek(fd: number, offset: bigint, whence: number, positionAt: number) {
      const file = files.get(fd);
      const position = Number(offset) + ([0, file.position, file.entry.bytes?.length ?? 0][whence] ?? fail("invalid"));
      if (position < 0 || position > 2 ** 32) fail("invalid");
      file.position = position;
      machine.setU64(positionAt, position);
    },
    fd_tell: (fd: number, positionAt: number) => machine.setU64(positionAt, files.get(fd).position),
    fd_fdstat_get(fd: number, at: number) {
      const type = typeOf(entryOf(fd));
      const struct = machine.blankStruct(at, 24);
      struct.setUint8(0, type);
      for (const rights of [8, 16]) struct.setBigUint64(rights, ALL_RIGHTS, true);
    },
    fd_filestat_get: (fd: number, at: number) => stat(entryOf(fd), at),
    path_filestat_get: (fd: number, _flags: number, path: number, length: number, at: number) =>
      stat(find(fd, path, length), at),
    fd_prestat_get: (fd: number, at: number) => machine.setU64(at, BigInt(preopened(fd).length) << 32n),
    fd_prestat_dir_name: (fd: number, at: number, room: number) => void copyIn(at, preopened(fd).subarray(0, room)),
    path_open(fd: number, _: number, path: number, length: number, how: number, rights: bigint, ...rest: number[]) {
      if (how & (OPEN.create | OPEN.truncate)) fail("readOnly");
      const entry = find(fd, path, length);
      if (entry.bytes && how & OPEN.folder) fail("notFolder");
      if (entry.bytes && rights & RIGHT_TO_WRITE) fail("readOnly");
      machine.setU32(rest[2]!, files.open(entry));
    },
    fd_readdir(fd: number, at: number, room: number, cookie: bigint, usedAt: number) {
      const children = files.get(fd).entry.children ?? fail("notFolder");
      let used = 0;
      for (let index = Number(BigInt.asUintN(64, cookie)); index < children.length && used < room; index++) {
        machine.counted.charge(COSTS.path);
        used += copyIn(at + used, direntOf(children[index]!, index + 1).subarray(0, room - used));
      }
      machine.setU32(usedAt, used);
    },
  };
}

function direntOf(entry: Entry, next: number): Uint8Array {
  const name = Buffer.from(entry.name);
  const head = Buffer.alloc(24);
  for (const [at, value] of [next, 0, entry.inode, 0, name.length, typeOf(entry)].entries()) {
    head.writeUInt32LE(value, 4 * at);
  }
  return Buffer.concat([head, name]);
}
