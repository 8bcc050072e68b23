// The seccomp filter. It keeps a bot to one process, so that limits on a process, and one signal, cover all of it.
import { constants } from "node:os";
import { ALLOWED, type Numbers, RULED } from "./system-calls.ts";

/** In the order of `Numbers`, with the kernel's word for each. */
export const PROCESSORS = { x64: 0xc000003e, arm64: 0xc00000b7 };

/** Of classic BPF. A jump counts the instructions that it skips. */
type Instruction = readonly [code: number, skipIfTrue: number, skipIfFalse: number, operand: number];

const load = (offset: number): Instruction => [0x20, 0, 0, offset];
const mask = (bits: number): Instruction => [0x54, 0, 0, bits];
const give = (verdict: number): Instruction => [0x06, 0, 0, verdict];
const ifEqual = (value: number, ...then: Instruction[]): Instruction[] => [[0x15, 0, then.length, value], ...then];

const [NUMBER, PROCESSOR] = [load(0), load(4)];
/** Its low 32 bits, which hold all that the rules ask about. */
const argument = (index: number) => load(16 + 8 * index);

const ALLOW = give(0x7fff0000);
const refuse = (error: keyof typeof constants.errno) => give(0x50000 | constants.errno[error]);
const REFUSE = refuse("EPERM");
const allowOnly = (values: Record<string, number>, otherwise = REFUSE) => [
  ...Object.values(values).flatMap((value) => ifEqual(value, ALLOW)),
  otherwise,
];

/** CLONE_THREAD and CLONE_FILES, without which each thread would have its own quota of open files. */
const THREAD = 0x10400;
const NEW_NAMESPACES = 0x7e020000;
const AF_UNIX = 1;
const SHARED_ANONYMOUS = 0x21;

const RULES: Record<keyof typeof RULED, Instruction[]> = {
  clone: [argument(0), mask(THREAD | NEW_NAMESPACES), ...allowOnly({ THREAD })],
  fork: [REFUSE],
  vfork: [REFUSE],
  socket: [REFUSE],
  // Java's file channels and Python's asyncio each make a pair. A stream leads only to its other end.
  socketpair: [argument(0), ...ifEqual(AF_UNIX, argument(1), mask(0xf), ...allowOnly({ SOCK_STREAM: 1 })), REFUSE],
  // Shared memory is kept whole while one page of it is mapped, so it would escape the cap.
  mmap: [argument(3), mask(SHARED_ANONYMOUS), ...ifEqual(SHARED_ANONYMOUS, REFUSE), ALLOW],
  // SIGCONT would undo a pause. Every other call that can send it, now or later, is left out.
  tgkill: [argument(2), ...ifEqual(constants.signals.SIGCONT, REFUSE), ALLOW],
  // The rest can ask for signals, enlarge pipes, or fill the kernel with locks.
  fcntl: [argument(1), ...allowOnly({ DUPFD: 0, GETFD: 1, SETFD: 2, GETFL: 3, SETFL: 4, DUPFD_CLOEXEC: 1030 })],
  ioctl: [argument(1), ...allowOnly({ FIONREAD: 0x541b, FIONBIO: 0x5421, FIOCLEX: 0x5451 }, refuse("ENOTTY"))],
  prctl: [argument(0), ...allowOnly({ SET_KEEPCAPS: 8, SET_NAME: 15, GET_NAME: 16, CAPBSET_READ: 23 })],
};

/** A call that is not listed is said not to exist, which makes libraries fall back on an older one. */
export function filterFor(processor: keyof typeof PROCESSORS): Uint8Array {
  const column = Object.keys(PROCESSORS).indexOf(processor);
  const rule = ({ [column]: number }: Numbers, then: Instruction[]) =>
    number === undefined ? [] : ifEqual(number, ...then);
  const program: Instruction[] = [
    PROCESSOR,
    [0x15, 1, 0, PROCESSORS[processor]],
    refuse("ENOSYS"),
    NUMBER,
    ...Object.values(ALLOWED).flatMap((numbers) => rule(numbers, [ALLOW])),
    ...Object.entries(RULES).flatMap(([name, then]) => rule(RULED[name as keyof typeof RULED], then)),
    refuse("ENOSYS"),
  ];
  const bytes = Buffer.alloc(8 * program.length);
  program.forEach(([code, skipIfTrue, skipIfFalse, operand], index) => {
    bytes.set([code, 0, skipIfTrue, skipIfFalse], 8 * index);
    bytes.writeUInt32LE(operand, 8 * index + 4);
  });
  return bytes;
}
