/** WASI's numbers, which Emscripten shares. */
const ERRNO = {
  badFile: 8,
  fault: 21,
  invalid: 28,
  isFolder: 31,
  tooManyFiles: 33,
  nameTooLong: 37,
  noEntry: 44,
  unsupported: 52,
  notFolder: 54,
  notTerminal: 59,
  range: 68,
  readOnly: 69,
  notSeekable: 70,
};

/** A call that fails. It is no `Error`, as a bot can cause millions and a stack is slow to take. */
export class Failure {
  readonly errno: number;

  constructor(errno: number) {
    this.errno = errno;
  }
}

export function fail(cause: keyof typeof ERRNO): never {
  throw new Failure(ERRNO[cause]);
}
